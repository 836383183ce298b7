"""Spell timing and the failure table."""

from typing import Any, ClassVar, get_args

from flask import Response

from dicereferee.api.common import Seeded, SeededReply, chat_line, seeded
from dicereferee.api.fields import LIST_LENGTH, Choice, Count, Flag, Many, Seconds, Text, Whole, Words
from dicereferee.api.replies import reply, rolled
from dicereferee.api.resource import Resource
from dicereferee.api.roll_shapes import RolledSchema, Rolling, RollSchema, actions_field, difficulty_field, roller_for
from dicereferee.api.shapes import Reply, nested
from dicereferee.rules import spell_failure, spell_timing
from dicereferee.rules.rolls import Roll, WildOne
from dicereferee.rules.spell_failure import Craft, FailedSpell, Outcome
from dicereferee.rules.spell_timing import Moment
from dicereferee.rules.words import spoken

routes = Resource("spells", "When a spell goes off, and what happens when it fails.")

MOST_CASTING_SECONDS = 7 * 24 * 60 * 60


def casting_seconds_field() -> Seconds:
    return Seconds(MOST_CASTING_SECONDS, "A round is 5 seconds.", required=True)


def failure_face_field() -> Whole:
    return Whole(1, spell_failure.SIDES, "The failure table's d10, if the table rolled it.")


class FailedSpellSchema(Seeded):
    face = failure_face_field()
    kind = Choice(get_args(Craft), "Changes only the wording. `magic` by default.")
    spell = Text()
    caster = Text()
    spells = Many(Text(), "What an 8 picks from.", most=LIST_LENGTH)
    targets = Many(Text(), "What a 9 picks from.", most=LIST_LENGTH)


class SpellToCastSchema(FailedSpellSchema, Rolling):
    """With `roll` and `difficulty` the casting is rolled too, and a failure goes to the failure table."""

    needs: ClassVar = {"roll": ("difficulty",), "difficulty": ("roll",)}

    casting_seconds = casting_seconds_field()
    caster = Text("One of `order`.", required=True)
    order = Many(Text(), "Those with a turn, in order.", least=1, most=LIST_LENGTH, unique=True, required=True)
    round = Whole(1, 1_000_000, "The round in which casting starts. 1 by default.")
    roll = nested(RollSchema)
    actions = actions_field()
    difficulty = difficulty_field()


class FailureSchema(Reply):
    face = Count(required=True)
    outcome = Choice(get_args(Outcome), required=True)
    spell = Words("The spell that goes off, if known.")
    target = Words("Who it strikes instead, if known.")
    text = chat_line()


class RolledFailureSchema(FailureSchema, SeededReply):
    pass


class LandingSchema(Reply):
    round = Count(required=True)
    when = Choice(get_args(Moment), required=True)
    after = Words("For `after_turn`: whose.")


class CastingSchema(Reply):
    lands = nested(LandingSchema, required=True)
    success = Flag()
    roll = nested(RolledSchema)
    failure = nested(FailureSchema, "What happens instead, when the spell is due.")
    seed = Words("Only with a roll.")
    text = chat_line()


@routes.post(
    "/spells/cast",
    body=SpellToCastSchema(),
    reply=CastingSchema,
    errors=(409,),
    example={"casting_seconds": 3, "caster": "Wenna", "order": ["Wenna", "Ogre", "Bram", "Wolf", "Hob"]},
)
def cast_spell(
    casting_seconds: float,
    caster: str,
    order: tuple[str, ...],
    round: int = 1,
    roll: Roll | None = None,
    actions: int = 1,
    difficulty: int = 0,
    seed: str | None = None,
    wild_one: WildOne = "cancel",
    **failed: Any,
) -> Response:
    """Time a spell, and roll its casting."""
    lands = spell_timing.landing(casting_seconds, caster, order, round)
    text = f"{spoken(caster)}'s {spoken(failed.get('spell') or 'spell')} is due {lands}."
    if roll is None:
        return reply({"lands": lands, "text": text})

    roller, seed = roller_for(seed, wild_one)
    casting = roller.make("casting", roll, actions)
    success = casting.meets(difficulty)
    text += f" Casting {casting} against {difficulty}: {'success' if success else 'failure'}."
    result = {"lands": lands, "success": success, "roll": casting, "text": text, "seed": seed}
    if not success:
        failure = spell_failure.fail(FailedSpell(caster=caster, **failed), roller.dice)
        result |= {"failure": failure, "text": f"{text} {failure.text}"}
    return reply(result)


@routes.post(
    "/spells/failure",
    body=FailedSpellSchema(),
    reply=RolledFailureSchema,
    example={"spell": "Fireball", "caster": "Wenna", "spells": ["Light"], "targets": ["Bram", "Ogre"]},
)
def roll_spell_failure(seed: str | None = None, **failed: Any) -> Response:
    """Roll on the failure table.

    Without `spells` or `targets`, an 8 or a 9 is named and the pick left to the GM.
    """
    dice, seed = seeded(seed)
    return rolled(spell_failure.fail(FailedSpell(**failed), dice), seed)
