"""Die codes in icepool, written from the rules and sharing nothing with the service."""

import icepool
from icepool import d6


def roll(dice, pips=0, character_points=0, wild_one="cancel", depth=12):
    """Exact for every total under 6 x depth."""
    exploding = d6.explode(depth=depth)
    total = icepool.Die([0])
    if dice:
        plain = (dice - 1) @ d6

        def given(first_toss):
            if first_toss == 6:
                return plain + 6 + exploding
            if first_toss == 1 and wild_one == "cancel":
                return d6.lowest(dice - 1, keep=dice - 2) if dice > 2 else 0
            return plain + first_toss

        total = d6.map(given)
    return (total + character_points @ exploding + pips).clip(min_outcome=0)


class _BestMatch(icepool.MultisetEvaluator):
    def next_state(self, state, order, outcome, shooting, dodging):
        return max(state or 0, shooting if dodging else 0)


def shot(shooting, dodging):
    return _BestMatch().evaluate(d6.pool(shooting), d6.pool(dodging))
