"""The odds of a round of the melee, and of a whole fight."""

from collections import defaultdict
from functools import cache
from typing import Annotated, NamedTuple

from dicereferee.odds import equilibrium
from dicereferee.odds.equilibrium import PARTS, Matchup, Strategy, claim_mix
from dicereferee.odds.hands import best_set_chances, example_hand
from dicereferee.rules.pools import bluff
from dicereferee.rules.pools.bluff import Answer, Bot, Exchange
from dicereferee.rules.pools.sets import MOST_DICE, NO_HITS, Hits, Set, clash
from dicereferee.rules.value import Value, about


class RoundOutcome(Value, frozen=True):
    attacker_hits: Annotated[int, about("Taken by the attacker.")]
    defender_hits: Annotated[int, about("Taken by the defender.")]
    probability: float


class Wins(Value, frozen=True):
    """Each fighter's chance to win a fight that has no limit on rounds."""

    attacker: float
    defender: float


class BotOdds(Value, frozen=True):
    """With both fighters playing as one bot."""

    expected_net_hits: Annotated[float, about("The defender's hits minus the attacker's, over one round.")]
    outcomes: list[RoundOutcome]
    wins: Wins | None = None


class _Way(NamedTuple):
    """One way for a round to go. The challenge's hit is apart, because it can end a fight at once."""

    challenge: Hits
    total: Hits


def strategy(bot: Bot, matchup: Matchup) -> Strategy:
    return equilibrium.shrewd(matchup) if bot == "shrewd" else equilibrium.HONEST


def melee_odds(bot: Bot, matchup: Matchup, hit_points: tuple[int, int] | None) -> BotOdds:
    ways = _ways(bot, matchup)
    totals = _totals(ways)
    in_order = sorted(totals, key=lambda hits: (hits.net, hits.attacker))
    wins = None
    if hit_points:
        swapped = _ways(bot, Matchup(matchup.defender, matchup.attacker, matchup.rules))
        won = min(_chance_to_win(ways, swapped, *hit_points), 1.0)
        wins = Wins(won, 1 - won)
    return BotOdds(
        expected_net_hits=sum(hits.net * chance for hits, chance in totals.items()),
        outcomes=[RoundOutcome(hits.attacker, hits.defender, totals[hits]) for hits in in_order],
        wins=wins,
    )


def worth(answered: Exchange, matchup: Matchup) -> float:
    """The attacker's expected net hits, once a claim has been answered."""
    blows = _blows(_attack(answered, matchup), matchup.defender)
    return answered.hits.net + sum(hits.net * chance for hits, chance in blows.items())


def _attack(answered: Exchange, matchup: Matchup) -> Set | None:
    return answered.attacker_set if bluff.comes_to_blows(answered, matchup.rules) else None


@cache
def _blows(attack: Set | None, defender: int) -> dict[Hits, float]:
    if attack is None:
        return {NO_HITS: 1.0}
    chances: dict[Hits, float] = defaultdict(float)
    for defence, chance in best_set_chances(defender).items():
        chances[clash(attack, defence)] += chance
    return dict(chances)


def _ways(bot: Bot, matchup: Matchup) -> dict[_Way, float]:
    plan = strategy(bot, matchup)
    before_blows: dict[tuple[Hits, Set | None], float] = defaultdict(float)
    for best, chance in best_set_chances(matchup.attacker).items():
        # Neither bot understates, so one hand stands for all with this best set.
        hand = example_hand(best, matchup.attacker)
        for claim, parts in claim_mix(plan, best).items():
            challenged = plan.challenges.get(claim, 0) / PARTS
            answers: dict[Answer, float] = {"challenge": challenged, "accept": 1 - challenged}
            for response, share in answers.items():
                if share:
                    answered = bluff.answer_claim(hand, claim, response, matchup.rules)
                    before_blows[answered.hits, _attack(answered, matchup)] += chance * parts / PARTS * share

    ways: dict[_Way, float] = defaultdict(float)
    for (challenge, attack), chance in before_blows.items():
        for hits, share in _blows(attack, matchup.defender).items():
            ways[_Way(challenge, challenge + hits)] += chance * share
    return ways


def _totals(ways: dict[_Way, float]) -> dict[Hits, float]:
    totals: dict[Hits, float] = defaultdict(float)
    for way, chance in ways.items():
        totals[way.total] += chance
    return totals


def _chance_to_win(attacking: dict[_Way, float], swapped: dict[_Way, float], ours: int, theirs: int) -> float:
    """The first attacker's chance, with no limit on rounds. Each state follows from those with fewer points."""
    defending = {_Way(*(Hits(hits.defender, hits.attacker) for hits in way)): p for way, p in swapped.items()}

    # One flat table for each role, by our points and theirs. The margins hold fights that are over:
    # lost where we have fallen, and won where only they have.
    margin = MOST_DICE + 1
    width = margin + theirs + 1
    over = [float(row > margin >= column) for row in range(margin + ours + 1) for column in range(width)]
    to_attack, to_defend = over, over.copy()

    def steps(ways: dict[_Way, float]) -> list[tuple[int, float]]:
        return [(hits.attacker * width + hits.defender, p) for hits, p in _totals(ways).items() if hits != NO_HITS]

    def last_gasp(ways: dict[_Way, float], points: int) -> float:
        """They fall to the challenge, before the clash that would have felled us."""
        return sum(p for way, p in ways.items() if way.challenge.defender and way.total.attacker >= points)

    attack_steps, defence_steps = steps(attacking), steps(defending)
    attack_idle, defence_idle = (ways.get(_Way(NO_HITS, NO_HITS), 0.0) for ways in (attacking, defending))
    here = 0
    for our_points in range(1, ours + 1):
        for their_points in range(1, theirs + 1):
            here = (margin + our_points) * width + margin + their_points
            attack = sum([p * to_defend[here - step] for step, p in attack_steps])
            defend = sum([p * to_attack[here - step] for step, p in defence_steps])
            if their_points == 1:
                attack += last_gasp(attacking, our_points)
                defend += last_gasp(defending, our_points)
            # A round with no hits only swaps the roles, which ties the two chances together.
            to_attack[here] = (attack + attack_idle * defend) / (1 - attack_idle * defence_idle)
            to_defend[here] = defend + defence_idle * to_attack[here]
    return to_attack[here]
