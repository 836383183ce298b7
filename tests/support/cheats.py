"""One corpus of cheats for both verifiers: what a player holds of an honest game, with something changed."""

import copy
import json

from dicereferee.verify.checks import Kept, Withheld, verify
from dicereferee.verify.records import NotProved
from tests.support.band import Band, fighter, two_a_side
from tests.support.duel import Duel
from tests.support.javascript import CLIENT, in_node
from tests.support.notation import claim
from tests.support.provable import give, seal

PROVED, FALSE, WITHHELD = "proved", "NotProved", "Withheld"
GONE = "\0gone"
ADDED = {
    "log_length": 1,
    "exchange": 0,
    "lied": False,
    "winner": "first",
    "attacker_faces": [6, 6, 6, 6],
    "your_faces": [6, 6, 6, 6],
    "unheard_of": 1,
}
OTHERS = [
    *({"first", "second"}, {"accept", "challenge"}, {"a", "x"}, {"Us", "Them"}, {"melee", "void"}, {"shot", "pass"}),
    *({"defeat", "concession"}, {"round_limit", "concession"}, {"gm", "defeat"}, {"best", "held"}),
    *({"real_dice", "round_ends"}, {"awaiting_claim", "finished"}, {"correct", "seat"}, {"leave", "join"}),
]


class Player:
    """Keeps the view after each step."""

    def __init__(self, game, seat, other):
        self.game, self.seat, self.views = game, seat, []
        self.watch(
            lambda: seal(game, other), lambda: seal(game, seat), lambda: give(game, other), lambda: give(game, seat)
        )

    def watch(self, *steps):
        for step in steps:
            step()
            self.views.append(self.game.view(self.seat))

    def records(self):
        return {
            "proof": self.game.get(self.seat, "/proof").ok,
            "played": self.game.rounds() if isinstance(self.game, Duel) else self.game.log(),
            "views": self.views,
            "root": self.views[1]["proof_root"],
            "seals": self.views[1]["proof_seals"],
            "entropy": f"from-{self.seat}",
        }


def honest_duel(api, responses=("accept", "challenge"), concedes=False, hit_points=99, **options):
    options = {"max_rounds": len(responses) + concedes} | options
    duel = Duel(api, {"hit_points": hit_points}, {"hit_points": hit_points}, provable=True, **options)
    player = Player(duel, "first", "second")
    for response in responses:
        if mover := player.views[-1].get("to_move"):
            player.watch(lambda mover=mover: duel.declare(mover, "2x3").ok)
            player.watch(lambda response=response: duel.respond(player.views[-1]["to_move"], response).ok)
    if concedes:
        player.watch(lambda: duel.move("concede", "second").ok)
    return player.records()


def honest_skirmish(api):
    """With a shot, a bluff, a challenge, a correction, a latecomer, and an exchange that is void."""
    band = Band(api, two_a_side(b={}), provable=True)
    player = Player(band, "a", "x")

    def exchange(target, response):
        player.watch(lambda: band.move("attack", target=target), lambda: band.move("declare", claim=claim("2x3")))
        player.watch(lambda: band.move("respond", response=response))

    exchange("x", "accept"), exchange("a", "challenge")
    player.watch(lambda: band.do("correct", fighter="x", heal=1, dodging=3), lambda: band.move("pass"))
    player.watch(lambda: band.do("add", fighters=[fighter("late", "Them")]), lambda: band.move("attack", target="b"))
    player.watch(lambda: band.do("leave", fighter="y"), lambda: band.move("shoot", target="x"), lambda: band.do("end"))
    return player.records()


def relied_on(records):
    """Every statement about the dice, the moves, the hits and the outcome, written without the verifiers' help."""

    def of_a_line(line):
        played = line.get("melee") or line.get("shot") or (line if "hits" in line else {})
        who = [line.get(name) for name in ("attacker", "fighter", "target", "exchange")] if played else []
        return [who, {name: value for name, value in played.items() if name not in ("text", "missed_moves")}]

    told = {json.dumps(of_a_line(line), sort_keys=True) for line in records["played"]} - {"[[], {}]"}
    shown = set()
    for place, view in enumerate(records["views"]):
        lines = [*view.get("latest", ()), *([view["last_round"]] if "last_round" in view else ())]
        told |= {json.dumps(of_a_line(line), sort_keys=True) for line in lines} - {"[[], {}]"}
        facts = [(name, view[name]) for name in view.keys() & _OF_A_VIEW]
        # Who conceded is a move, and only the view tells of it.
        facts = [fact for fact in facts if fact[0] != "winner" or view["ended_by"] != "concession"]
        fighters = {one["id"]: one for one in view["fighters"]} if "fighters" in view else view
        for who in fighters.keys() if "fighters" in view else ("first", "second"):
            facts += [(who, name, fighters[who].get(name)) for name in _OF_A_FIGHTER]
        shown |= {json.dumps([place, *fact], sort_keys=True) for fact in facts}
    return told, records["proof"], shown


_OF_A_VIEW = {
    "your_faces",
    "your_best_set",
    "claim",
    "target",
    "attacker",
    "winner",
    "ended_by",
    "house_rules",
    "proof_root",
}
_OF_A_FIGHTER = ("fighting", "shooting", "dodging", "hit_points", "hits_taken", "in_fight", "side")


def changes(records):
    """Each way to change, drop, retype or add one field: its place, its value, and whether every copy is changed."""
    for part in ("proof", "played", "views"):
        for place, value in _changes((part,), records[part]):
            yield place, value, False
            if part == "played" and len(place) > 2:
                yield place, value, True


def _changes(place, value):
    if len(place) > 1:
        yield from ((place, other) for other in (GONE, None, [value], *_others(value)))
    if isinstance(value, dict):
        yield from (((*place, name), added) for name, added in ADDED.items() if name not in value)
        for name, inner in value.items():
            yield from _changes((*place, name), inner)
    elif isinstance(value, list) and value:
        yield (*place, len(value)), value[-1]
        for at, inner in enumerate(value[:8] if place[-1] == "commitments" else value):
            yield from _changes((*place, at), inner)


def _others(value):
    match value:
        case bool():
            return [not value, int(value)]
        case int():
            return [value + 1, value - 1, str(value)]
        case str():
            return [
                value[:-1] + "ab"[value.endswith("a")],
                0,
                *(one for pair in OTHERS if value in pair for one in pair - {value}),
            ]
    return []


def changed(records, place, value, everywhere):
    """Only what is on the way to the place is copied."""

    def put(node, steps):
        node, (step, *rest) = copy.copy(node), steps
        if rest:
            node[step] = put(node[step], rest)
        elif value == GONE:
            del node[step]
        elif step == len(node) and isinstance(node, list):
            node.append(value)
        else:
            node[step] = value
        return node

    after = put(records, place)
    return with_the_same_in_the_views(after, records["played"]) if everywhere else after


def with_the_same_in_the_views(records, honest_lines):
    """A careful liar tells each line in the same way in play as afterwards."""

    def retold(line):
        return records["played"][honest_lines.index(line)]

    views = [
        view
        | ({"latest": [*map(retold, view["latest"])]} if "latest" in view else {})
        | ({"last_round": retold(view["last_round"])} if "last_round" in view else {})
        for view in records["views"]
    ]
    return records | {"views": views}


def saved(records, folder):
    """As files for the command. Each is named for what it holds, and so is written only once."""

    def file_of(value):
        text = json.dumps(value)
        if not (path := folder / f"{hash(text)}.json").exists():
            path.write_text(text)
        return path

    played = {"rounds" if records["entropy"] == "from-first" else "entries": records["played"]}
    return file_of(records["proof"]), file_of(played), [file_of(view) for view in records["views"]]


def by_the_command(corpus, folder):
    def verdict(records):
        proof, played, views = saved(records, folder)
        try:
            verify(proof, [played], Kept(records["root"], records["entropy"], records["seals"], views, {}))
        except NotProved as refusal:
            return WITHHELD if isinstance(refusal, Withheld) else FALSE
        return PROVED

    return [verdict(records) for records in corpus]


def by_the_client(corpus, folder):
    """The views are numbered, since most are the same from one cheat to the next."""
    numbers = {}
    cheats = [
        records | {"views": [numbers.setdefault(json.dumps(view), len(numbers)) for view in records["views"]]}
        for records in corpus
    ]
    (folder / "corpus.json").write_text(json.dumps([list(numbers), cheats]))
    return in_node(f"""
        import {{readFileSync}} from "node:fs";
        import {{NotProved, verifyProof}} from "{CLIENT}/index.js";
        const [texts, corpus] = JSON.parse(readFileSync("{folder / "corpus.json"}", "utf8"));
        const everyView = texts.map((text) => JSON.parse(text));
        console.log(JSON.stringify(corpus.map(({{proof, views, ...own}}) => {{
            try {{
                return verifyProof(proof, {{...own, views: views.map((number) => everyView[number])}}) && "{PROVED}";
            }} catch (error) {{
                if (error instanceof NotProved) return error.constructor.name;
                throw error;
            }}
        }})));
    """)
