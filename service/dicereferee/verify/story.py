"""A melee or a skirmish in one form: its log, and a glimpse of it for each view. web/client/story.js is its twin."""

from collections.abc import Sequence
from typing import NamedTuple

from dicereferee.games.melee.view import MeleeView
from dicereferee.games.skirmish.view import SkirmishView
from dicereferee.rules.dice import Faces
from dicereferee.rules.pools.bluff import HouseRules
from dicereferee.rules.pools.melee import SIDES, HitsBySeat, Round, opponent
from dicereferee.rules.pools.sets import Set, best_set
from dicereferee.rules.pools.skirmish.state import MOST_TURNS, Entry
from dicereferee.verify.records import require


class Terms(NamedTuple):
    """What never changes in a game."""

    game: str
    root: str | None
    house_rules: HouseRules
    most_turns: int
    # In a melee, who attacks first.
    opener: str | None = None


class Standing(NamedTuple):
    side: str
    fighting: int
    hit_points: int | None
    hits_taken: int
    shooting: int | None = None
    dodging: int | None = None

    @property
    def left(self) -> int | None:
        return None if self.hit_points is None else self.hit_points - self.hits_taken

    @property
    def in_fight(self) -> bool:
        return self.left is None or self.left > 0


class Glimpse(NamedTuple):
    terms: Terms
    seals: list[str] | None
    # How long the log was, and its last lines.
    line: int
    latest: Sequence[Entry]
    fighters: dict[str, Standing]
    # The exchange under way: its attacker and defender, the claim, and one's own dice.
    parties: tuple[str | None, str | None] | None
    claim: Set | None
    faces: Faces | None
    ended_by: str | None
    winner: str | None


def as_entry(played: Round) -> Entry:
    hits = (played.hits.attacker, played.hits.defender)
    by_seat = HitsBySeat(*(hits if played.attacker == "first" else reversed(hits)))
    require(played.hits_by_seat == by_seat, f"Round {played.round} counts its hits in two ways.")
    parties = played.attacker, opponent(played.attacker)
    return Entry(played.round, played.round, "melee", played.text, *parties, played.round - 1, played)


def glimpse(view: MeleeView | SkirmishView) -> Glimpse:
    seen = _of_a_melee(view) if isinstance(view, MeleeView) else _of_a_skirmish(view)
    mover = seen.parties and seen.parties[view.phase == "awaiting_response"]
    agrees = (
        (view.phase == "finished") == bool(view.ended_by)
        and (view.ended_by or not view.winner)
        and (view.phase == "awaiting_response") == bool(view.claim)
        and view.to_move == (mover or (view.turn if isinstance(view, SkirmishView) else None))
        and (view.your_faces is None or (view.your_faces and seen.parties))
        and view.your_best_set == (best_set(view.your_faces) if view.your_faces else None)
    )
    require(agrees, f"The view of version {view.version} contradicts itself.")
    return seen


def _is_in_an_exchange(view: MeleeView | SkirmishView) -> bool:
    return view.phase in ("awaiting_claim", "awaiting_response")


def _of_a_melee(view: MeleeView) -> Glimpse:
    line = view.last_round.round if view.last_round else 0
    is_played_out = view.ended_by in ("defeat", "round_limit")
    require(view.round == line + (not is_played_out), f"The view of version {view.version} is in the wrong round.")
    opener = view.attacker if view.round % 2 else opponent(view.attacker)
    fighters = {side: view.fighter(side) for side in SIDES}
    return Glimpse(
        Terms(view.melee_id, view.proof_root, view.house_rules, view.max_rounds, opener),
        view.proof_seals,
        line,
        [as_entry(view.last_round)] if view.last_round else [],
        {side: Standing(side, one.fighting, one.hit_points, one.hits_taken) for side, one in fighters.items()},
        (view.attacker, opponent(view.attacker)) if _is_in_an_exchange(view) else None,
        view.claim,
        view.your_faces,
        view.ended_by,
        view.winner,
    )


def _of_a_skirmish(view: SkirmishView) -> Glimpse:
    fighters = {
        one.id: Standing(one.side, one.fighting, one.hit_points, one.hits_taken, one.shooting, one.dodging)
        for one in view.fighters
    }
    agrees = (
        [one.in_fight for one in view.fighters] == [one.in_fight for one in fighters.values()]
        and _is_in_an_exchange(view) == (view.target is not None)
        and (view.target is None or {view.turn, view.target} <= fighters.keys())
    )
    require(agrees, f"The view of version {view.version} contradicts itself.")
    return Glimpse(
        Terms(view.skirmish_id, view.proof_root, view.house_rules, MOST_TURNS),
        view.proof_seals,
        view.log_length,
        view.latest,
        fighters,
        (view.turn, view.target) if _is_in_an_exchange(view) else None,
        view.claim,
        view.your_faces,
        view.ended_by,
        view.winner,
    )
