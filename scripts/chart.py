"""Draws docs/bluffing.svg from the shipped solution. Run by `make solve`."""

from pathlib import Path

from dicereferee.odds.equilibrium import PARTS, Matchup, claim_mix, shrewd
from dicereferee.odds.hands import best_set_chances
from dicereferee.rules.pools.bluff import HouseRules

MATCHUP = Matchup(5, 4, HouseRules())
BAR, TALL, LEFT = 28, 100, 16


def panel(top: int, title: str, colour: str, shares: dict) -> list[str]:
    floor = top + TALL + 34
    parts = [f'<text x="{LEFT}" y="{top + 8}" font-size="15" font-weight="bold" text-anchor="start">{title}</text>']
    for place, (one, share) in enumerate(shares.items()):
        left, height = LEFT + place * BAR, max(share * TALL, 1)
        middle = left + (BAR - 4) // 2
        parts += [
            f'<rect x="{left}" y="{floor - height:.1f}" width="{BAR - 4}" height="{height:.1f}" fill="{colour}"/>',
            f'<text x="{middle}" y="{floor - height - 4:.1f}">{share * 100:.0f}</text>',
            f'<text x="{middle}" y="{floor + 15}">{one.count}&#215;{one.face}</text>',
        ]
    return parts


def chart() -> str:
    plan, sets = shrewd(MATCHUP), list(best_set_chances(MATCHUP.attacker))
    lies = {best: 1 - claim_mix(plan, best).get(best, 0) / PARTS for best in sets}
    challenges = {claim: plan.challenges.get(claim, 0) / PARTS for claim in sets}
    size = f'viewBox="0 0 {2 * LEFT + len(sets) * BAR} 370"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11" text-anchor="middle">',
        '<rect width="100%" height="100%" rx="8" fill="#fffbf2"/>',
        *panel(20, "With this best set (count &#215; face), lie this often (%)", "#9c2b23", lies),
        *panel(205, "Against this claim, challenge this often (%)", "#1f4a3c", challenges),
        "</svg>\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    (Path(__file__).parents[1] / "docs/bluffing.svg").write_text(chart())
