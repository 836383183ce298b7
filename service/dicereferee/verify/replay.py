"""Plays the game again from the proved dice and the moves. web/client/replay.js is its twin."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from dicereferee.rules.dice import Faces, Pool, SeededDice
from dicereferee.rules.pools import bluff, ranged
from dicereferee.rules.pools.bluff import Duellist, Exchange
from dicereferee.rules.pools.sets import MOST_DICE
from dicereferee.rules.pools.skirmish.state import Entry
from dicereferee.rules.words import counted, shown
from dicereferee.verify.records import require
from dicereferee.verify.story import Glimpse
from dicereferee.verify.tally import Tally

_EXCHANGES = ("melee", "shot", "void")
# Every face is given, so these are never rolled.
_NO_DICE = SeededDice("")


class Replay:
    """Making one makes every check. `rolls` has each roll that the proof lists, with its faces if it is opened."""

    def __init__(self, log: Sequence[Entry], glimpses: Sequence[Glimpse], rolls: Mapping[int, Faces | None]) -> None:
        # The rolls that were shown to all, and those that only these views showed.
        self.public: set[int] = set()
        self.own: set[int] = set()
        # How many dice a fighter rolled, by stretch and number, where no view says how many they have.
        self.unvouched: dict[tuple[str, int, str], int] = {}
        self._log, self._rolls, self._terms, self._due = log, rolls, glimpses[0].terms, set[int]()
        self._exchanges = [entry for entry in log if entry.type in _EXCHANGES]
        self._check_the_numbering()
        for seen in glimpses:
            told = list(log[max(seen.line - len(seen.latest), 0) : seen.line])
            require(seen.terms == self._terms, "The views are not all of one game, on the same terms.")
            require(
                0 <= seen.line <= len(log) and list(seen.latest) == told, "The record is not what the views showed."
            )
        self._tally = Tally(log, glimpses)
        for number, entry in enumerate(self._exchanges):
            self._play(entry, 2 * number)
        endings = [seen for seen in glimpses if seen.ended_by]
        self._check_the_ending(endings)
        for seen in glimpses:
            self._check_the_exchange_in(seen, is_conceded=endings[0].ended_by == "concession")
        require(rolls.keys() == self._due, "The proof does not list exactly the rolls that the game made.")

    def _check_the_numbering(self) -> None:
        """A service that could number the exchanges as it liked could choose among the rolls."""
        numbers = count()
        for line, entry in enumerate(self._log, 1):
            is_in_order = (entry.number, entry.exchange) == (line, next(numbers) if entry.type in _EXCHANGES else None)
            require(is_in_order, "The lines and the exchanges are not numbered in order, with none missing.")
            has_its_dice = (bool(entry.melee), bool(entry.shot)) == (entry.type == "melee", entry.type == "shot")
            require(has_its_dice, f"Line {line} is not what its type says.")
            if opener := self._terms.opener:
                require((entry.fighter == opener) == (line % 2 == 1), f"Round {line} has the wrong attacker.")

    def _play(self, entry: Entry, roll: int) -> None:
        attacker, defender, line = entry.fighter or "", entry.target or "", entry.number
        left = [self._left(who, line - 1) for who in (attacker, defender)]
        can_fight = attacker != defender and all(
            who and self._tally.is_present(who, line) for who in (attacker, defender)
        )
        require(can_fight and all(one is None or one > 0 for one in left), f"Line {line} has someone who cannot fight.")
        if entry.shot:
            shooting = self._hand(roll, attacker, "shooting", line, self.public)
            dodging = self._hand(roll + 1, defender, "dodging", line, self.public)
            follows = replace(
                ranged.shoot(Pool(faces=shooting), Pool(faces=dodging), None, _NO_DICE), text=entry.shot.text
            )
            require(follows == entry.shot, f"Line {line} does not follow from {shown(shooting)} and {shown(dodging)}.")
        elif entry.melee:
            follows_too = self._clash(entry, entry.melee, roll, [Duellist("", one) for one in left])
            is_same = all(
                getattr(entry.melee, name) == getattr(follows_too, name) for name in Exchange.__struct_fields__
            )
            require(is_same, f"Exchange {roll // 2} does not follow from the proved dice and the moves.")
        else:
            self._hand(roll, attacker, "fighting", line)

    def _clash(self, entry: Entry, told: Exchange, roll: int, parties: list[Duellist]) -> Exchange:
        attacker, defender, line = entry.fighter or "", entry.target or "", entry.number
        is_challenged, rules = told.response == "challenge", self._terms.house_rules
        faces = self._hand(roll, attacker, "fighting", line, self.public if is_challenged else None)
        standing = self._tally.standing(attacker, line)
        most = len(faces) or (standing.fighting if standing else MOST_DICE)
        require(
            1 <= told.claim.count <= min(most, MOST_DICE) and 1 <= told.claim.face <= 6,
            f"Line {line} has an impossible claim.",
        )
        played = bluff.answer_claim(faces or (1,) * told.claim.count, told.claim, told.response, rules)
        felled = parties[0].falls_to(played.hits.attacker) or parties[1].falls_to(played.hits.defender)
        if is_challenged and not self._tally.standing(attacker if played.lied else defender, line):
            # No view says how near to falling the loser was.
            felled = told.defender_faces is None
        if bluff.comes_to_blows(played, rules) and not felled:
            played = bluff.defend(played, self._hand(roll + 1, defender, "fighting", line, self.public))
        return replace(played, text=told.text)

    def _left(self, who: str, line: int) -> int | None:
        standing = self._tally.standing(who, line)
        return standing.left if standing else None

    def _hand(self, roll: int, who: str, number: str, line: int, shown_among: set[int] | None = None) -> Faces:
        """The faces of a roll that the game made. One that was shown has to be opened; any other may have none."""
        self._due.add(roll)
        faces = self._rolls.get(roll) or ()
        if shown_among is not None:
            require(faces, f"Roll {roll} was shown, but the proof has no secret for it.")
            shown_among.add(roll)
        if faces:
            standing, stretch = self._tally.standing(who, line), (*self._tally.stretch(who, line), number)
            dice = getattr(standing, number) if standing else self.unvouched.setdefault(stretch, len(faces))
            require(len(faces) == dice, f"Roll {roll} has {counted(len(faces), 'die', 'dice')}, and not {dice}.")
        return faces

    def _check_the_exchange_in(self, seen: Glimpse, is_conceded: bool) -> None:
        if not seen.parties:
            return
        number = bisect_right(self._exchanges, seen.line, key=lambda entry: entry.number)
        require(
            number < len(self._exchanges) or is_conceded, f"A view showed exchange {number}, which the record lacks."
        )
        for entry in self._exchanges[number : number + 1]:
            is_same = entry.type != "shot" and seen.parties == (entry.fighter, entry.target)
            is_same &= not (seen.claim and entry.melee) or seen.claim == entry.melee.claim
            require(is_same, f"Exchange {number} is not what a view showed of it.")
        faces = self._hand(2 * number, seen.parties[0] or "", "fighting", seen.line, self.own if seen.faces else None)
        require(seen.faces in (None, faces), f"Roll {2 * number} was not {shown(seen.faces or ())}, as you were shown.")

    def _check_the_ending(self, endings: list[Glimpse]) -> None:
        require(endings, "None of the views is that of the finished game.")
        turns = sum(entry.type in (*_EXCHANGES, "pass") for entry in self._log)
        for seen in endings:
            sides = {one.side for one in seen.fighters.values() if one.in_fight}
            if len(sides) < 2:
                follows = (seen.ended_by, seen.winner) == ("defeat", next(iter(sides), None))
            elif seen.ended_by in ("round_limit", "turn_limit"):
                follows = turns == self._terms.most_turns and seen.winner is None
            else:
                follows = (seen.ended_by, seen.winner is None) in (("concession", False), ("gm", True))
            # A seat may be replaced after the end.
            follows &= all(entry.type == "seat" for entry in self._log[seen.line :]) and turns <= self._terms.most_turns
            follows &= (seen.ended_by, seen.winner) == (endings[0].ended_by, endings[0].winner)
            require(follows, "The game's ending does not follow from its record.")
        if self._terms.opener and endings[0].ended_by == "concession":
            attacker = self._log[-1].target if self._log else self._terms.opener
            # Unless it was conceded before it began.
            if self._rolls or self._log:
                self._hand(2 * turns, attacker or "", "fighting", turns)
