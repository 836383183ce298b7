"""Spell timing and the failure table."""

from typing import Annotated, ClassVar, get_args

from dicereferee.api.common import Seed, Seeded
from dicereferee.api.http.fields import Choice, Many, Text, Whole, nested
from dicereferee.api.http.resource import Resource
from dicereferee.api.http.shapes import shape_of
from dicereferee.api.valiant import roll_shapes
from dicereferee.api.valiant.roll_shapes import RollSchema
from dicereferee.api.valiant.sheet_shapes import casting_rounds_field, casting_seconds_field
from dicereferee.rules.valiant import spell_failure, spell_timing
from dicereferee.rules.valiant.rolls import Roll, Rolled, Roller, WildOne
from dicereferee.rules.valiant.spell_failure import Craft, Failure
from dicereferee.rules.valiant.spell_timing import Landing
from dicereferee.rules.value import ChatLine, Value, about
from dicereferee.rules.words import spoken

routes = Resource("spells", "When a spell goes off, and what happens when it fails.")


def failure_face_field() -> Whole:
    return Whole(1, spell_failure.SIDES, "The failure table's d10, if the table rolled it.")


class FailedSpell(Seeded, frozen=True, kw_only=True):
    face: Annotated[int | None, failure_face_field()] = None
    kind: Annotated[Craft, Choice(get_args(Craft), "Changes only the wording. `magic` by default.")] = "magic"
    spell: Annotated[str | None, Text()] = None
    caster: Annotated[str | None, Text()] = None
    spells: Annotated[tuple[str, ...], Many(Text(), "What an 8 picks from.")] = ()
    targets: Annotated[tuple[str, ...], Many(Text(), "What a 9 picks from.")] = ()

    def fail(self) -> Failure:
        failed = spell_failure.FailedSpell(self.face, self.kind, self.spell, self.caster, self.spells, self.targets)
        return spell_failure.fail(failed, self.dice)


class SpellToCast(FailedSpell, frozen=True, kw_only=True):
    wild_one: Annotated[WildOne, roll_shapes.wild_one_field()] = "cancel"
    casting_seconds: Annotated[float, casting_seconds_field()]
    caster: Annotated[str, Text("One of `order`.")]
    order: Annotated[tuple[str, ...], Many(Text(), "Those with a turn, in order.", least=1, unique=True)]
    round: Annotated[int, Whole(1, 1_000_000, "The round in which casting starts. 1 by default.")] = 1
    roll: Annotated[Roll | None, nested(RollSchema)] = None
    actions: Annotated[int, roll_shapes.actions_field()] = 1
    difficulty: Annotated[int, roll_shapes.difficulty_field()] = 0
    casting_rounds: Annotated[int, casting_rounds_field()] = 0


class SpellToCastSchema(shape_of(SpellToCast)):  # type: ignore[misc]
    """With `roll` and `difficulty` the casting is rolled too, and a failure goes to the failure table."""

    needs: ClassVar = {"roll": ("difficulty",), "difficulty": ("roll",)}


class RolledFailure(Failure, frozen=True, kw_only=True):
    seed: Seed


class Casting(Value, frozen=True):
    lands: Landing
    text: ChatLine
    success: bool | None = None
    roll: Rolled | None = None
    failure: Annotated[Failure | None, about("What happens instead, when the spell is due.")] = None
    seed: Annotated[str | None, about("Only with a roll.")] = None


@routes.post(
    "/spells/cast",
    body=SpellToCastSchema,
    errors=(409,),
    example={"casting_seconds": 3, "caster": "Wenna", "order": ["Wenna", "Ogre", "Bram", "Wolf", "Hob"]},
)
def cast_spell(asked: SpellToCast) -> Casting:
    """Time a spell, and roll its casting."""
    seconds = asked.casting_rounds * spell_timing.ROUND_SECONDS + asked.casting_seconds
    lands = spell_timing.landing(seconds, asked.caster, asked.order, asked.round)
    text = f"{spoken(asked.caster)}'s {spoken(asked.spell or 'spell')} is due {lands}."
    if asked.roll is None:
        return Casting(lands, text)

    casting = Roller(asked.dice, asked.wild_one).make("casting", asked.roll, asked.actions)
    success = casting.meets(asked.difficulty)
    text += f" Casting {casting} against {asked.difficulty}: {'success' if success else 'failure'}."
    failure = None if success else asked.fail()
    return Casting(lands, f"{text} {failure.text}" if failure else text, success, casting, failure, asked.seed)


@routes.post(
    "/spells/failure",
    body=FailedSpell,
    example={"spell": "Fireball", "caster": "Wenna", "spells": ["Light"], "targets": ["Bram", "Ogre"]},
)
def roll_spell_failure(asked: FailedSpell) -> RolledFailure:
    """Roll on the failure table.

    Without `spells` or `targets`, an 8 or a 9 is named and the pick left to the GM.
    """
    return asked.with_seed(asked.fail(), RolledFailure)
