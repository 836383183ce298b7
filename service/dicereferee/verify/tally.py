"""Each fighter's numbers at any line of the log, as the views and the log's hits have them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from dicereferee.rules.pools.skirmish.state import Entry
from dicereferee.verify.records import require
from dicereferee.verify.story import Glimpse, Standing


class Tally:
    """A fighter's numbers stand from one of the gm's corrections to the next. Any view from that stretch gives them."""

    def __init__(self, log: Sequence[Entry], glimpses: Sequence[Glimpse]) -> None:
        self._corrections: defaultdict[str | None, list[int]] = defaultdict(list)
        # Each line on which a fighter was hit, with their hits in all by then.
        self._hits: defaultdict[str | None, list[tuple[int, int]]] = defaultdict(lambda: [(0, 0)])
        self._joins = {entry.fighter: entry.number for entry in log if entry.type == "join"}
        self._leaves = {entry.fighter: entry.number for entry in log if entry.type == "leave"}
        for entry in log:
            if entry.type == "correct":
                self._corrections[entry.fighter].append(entry.number)
            if entry.melee:
                self._hit(entry.fighter, entry.number, entry.melee.hits.attacker)
                self._hit(entry.target, entry.number, entry.melee.hits.defender)
            if entry.shot:
                self._hit(entry.target, entry.number, entry.shot.damage)
        # For each stretch, without the hits that the log accounts for.
        self._shown: dict[tuple[str, int], Standing] = {}
        everyone = {who for seen in glimpses for who in seen.fighters}
        everyone |= {who for entry in log for who in (entry.fighter, entry.target) if who is not None}
        for seen in glimpses:
            present = {who for who in everyone if self.is_present(who, seen.line)}
            require(seen.fighters.keys() == present, "A view does not have the fighters that the log has.")
            for who, standing in seen.fighters.items():
                self._note(who, seen.line, standing)

    def is_present(self, who: str, line: int) -> bool:
        return self._joins.get(who, 0) <= line < self._leaves.get(who, line + 1)

    def stretch(self, who: str, line: int) -> tuple[str, int]:
        return who, bisect_right(self._corrections[who], line)

    def standing(self, who: str, line: int) -> Standing | None:
        """Just after that line. None if no view is from that stretch."""
        shown = self._shown.get(self.stretch(who, line))
        return shown and shown._replace(hits_taken=shown.hits_taken + self._taken(who, line))

    def _hit(self, who: str | None, line: int, hits: int) -> None:
        self._hits[who].append((line, self._hits[who][-1][1] + hits))

    def _taken(self, who: str, line: int) -> int:
        return self._hits[who][bisect_right(self._hits[who], line, key=lambda hit: hit[0]) - 1][1]

    def _note(self, who: str, line: int, standing: Standing) -> None:
        stretch, rest = (
            self.stretch(who, line),
            standing._replace(hits_taken=standing.hits_taken - self._taken(who, line)),
        )
        # Only a correction heals.
        agrees = self._shown.setdefault(stretch, rest) == rest and (stretch[1] or not rest.hits_taken)
        require(agrees, f"The numbers or the hits of {who!a} do not follow from the log and the other views.")
