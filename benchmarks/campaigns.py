"""What a campaign's age and size cost: in a move's time, and in the store."""

from statistics import median

from benchmarks.growth import compare
from benchmarks.load import CLIENTS, per_cpu_second, service
from tests.support.campaign import BANDIT, Campaign, hero
from tests.support.client import new_key

TURNS = 7
GEAR = ["long sword", "short bow", "20 arrows", "900 rations", "hard leather", "whetstone", "5 torches", "hemp rope"]
SKILLS = dict.fromkeys(["dodge", "melee combat", "marksmanship", "search", "survival", "healing", "trading"], "4D")
GOODS = [{"name": f"Ware {number}", "price": "1 silver"} for number in range(30)]


def party_of_six(api, creatures: int) -> Campaign:
    items = [{"name": name} for name in GEAR]
    party = [hero(who, who, items=items, skills=SKILLS, notes=[f"{who} owes a debt. " * 30]) for who in "abcdef"]
    bestiary = [BANDIT, *(BANDIT | {"name": f"Creature {number}", "skills": SKILLS} for number in range(creatures - 1))]
    return Campaign(api, party=party, bestiary=bestiary, goods=GOODS)


def moves(campaign: Campaign, *plan: tuple[str, dict], times: int = 2):
    async def client(connection) -> int:
        for name, body in plan * times:
            await connection.call(f"{campaign.path}/{name}", body, campaign.tokens["gm"], keyed=True)
        return len(plan) * times

    return client


def a_move(server, redis) -> None:
    new, old = party_of_six(server.api, 1), party_of_six(server.api, 500)
    roll = ("roll", {"character": "a", "skill": "search"})
    per_cpu_second(moves(old, roll, times=50_000 // CLIENTS + 1), server)
    prepared = ("prepare", {"goods": GOODS})
    plans = {
        "a roll": [roll],
        "a gift": [("give", {"from": one, "to": other, "name": "arrow"}) for one, other in ("ab", "ba")],
        "a list": [("shop", {"character": "a", "items": [{"name": name} for name in GEAR]})],
        "new wares, and an undo": [prepared, ("undo", {})],
        "removing a creature, and an undo": [("remove", {"creature": "bandit"}), ("undo", {})],
    }
    for name, plan in plans.items():
        # An undo has to follow its own move, so one client makes them all.
        clients = 1 if "undo" in name else CLIENTS
        turns = [
            [
                1000 / per_cpu_second(moves(one, *plan, times=80 // clients), server, redis, clients=clients)
                for one in (new, old)
            ]
            for _ in range(TURNS)
        ]
        small, ratio = median(turn[0] for turn in turns), median(turn[1] / turn[0] for turn in turns)
        compare(f"{name}: new, and 500 creatures and 50,000 lines", small, small * ratio)


def a_week(campaign: Campaign) -> None:
    def do(move: str, who: str | None = None, **body) -> dict:
        return campaign.do(move, who, seat=who if move in ("shop", "buy", "roll") else "gm", key=new_key(), **body)

    for who in "abcdef":
        asked = do("shop", who, items=[{"name": name} for name in ("4 rations", "torch", "2 arrows")], charm={})
        do("buy", who, revision=do("hand_back", who, revision=asked["lists"][0]["revision"])["lists"][0]["revision"])
        for skill in list(SKILLS) * 2:
            do("roll", who, skill=skill)
    do("journey", nights=4, table=[{"text": "wolves"}])
    fight = campaign.fight({"creature": "bandit", "count": 2})
    for who in fight.view()["order"]:
        fight.do("correct", who, body_points=0 if "bandit" in who else 9)
    fight.do("end")
    (
        do("loot"),
        do("upkeep", "stash", events=[{"type": "earn", "amount": "9 gold"}, {"type": "stolen", "name": "torches"}]),
    )
    do("split"), do("award", character_points=1), do("journey", nights=3, lodged=True)


def ten_years(server, redis) -> None:
    campaign = party_of_six(server.api, 100)
    for _ in range(520):
        a_week(campaign)
    size = redis.client.memory_usage(f"dr:{{{campaign.id}}}", samples=0)
    print(f"ten years of six characters, {campaign.view()['log_length']:,} lines: {size / 1e6:.1f} MB of Redis")


def main() -> None:
    with service() as (server, redis):
        a_move(server, redis)
        ten_years(server, redis)


if __name__ == "__main__":
    main()
