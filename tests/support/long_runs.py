"""Looks for texts whose cost grows faster than their length: long runs of short pieces, in each of our readers."""

import json
import random
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from marshmallow import ValidationError

from dicereferee.api.http.problems import Problem
from dicereferee.api.http.reading import read_json
from dicereferee.api.http.socket import frames
from dicereferee.rules import people, words
from dicereferee.rules.valiant import skills
from dicereferee.rules.valiant.die_codes import read_code
from dicereferee.rules.valiant.goods import catalog, labels, prices
from dicereferee.rules.value import Refusal

# The long text is this many times the short one. Linear work grows as much, and quadratic work by its square.
STEP = 8
MOST_GROWTH = 3 * STEP
# Below this the clock's noise outweighs the work, and nobody would be held up anyway.
TOO_QUICK_TO_TELL = 0.02
GIVE_UP_SECONDS = 20

MARKS = [
    *"0123456lISDdxa+-.,;:/()[]|#*_=>'\"\\%&",
    " ",
    "\n",
    "\n\n",
    "\t",
    "\u00ad",
    "\u0301",
    "\u00e9",
    "\u00bd",
    "\ufdfa",
]
TERMS = [
    *(
        "Agility",
        "Agility 3D",
        "Body Points",
        "Body Points: 3",
        "dodge",
        "dodge 4D",
        "3D",
        "+1D",
        "Equipment:",
        "Move: 1",
    ),
    *(
        "Natural Armor:",
        "Spells:",
        "Name:",
        "sword",
        "shield",
        "and",
        "of",
        "damage",
        "gold",
        "2 days",
        "Ab",
        "www",
        "---",
    ),
]
WHOLE = "W: Body Points: 3. Agility 3D"
SECTIONS = ["Equipment: ", "Natural Armor: +1D ", "Natural Abilities: ", "Spells: ", "Notes: ", "Funds: ", "Move: "]
OPENINGS = ["", "W: ", f"{WHOLE}, ", *(f"{WHOLE}. {section}" for section in SECTIONS)]
IN_TABLES = [
    *MARKS,
    "1. ",
    "1. a\n",
    "- ",
    "1-2",
    "2d6",
    "d6 ",
    "[a]",
    "[[",
    "`",
    "<",
    "|-|\n",
    "1|a|",
    "# a\n",
    "  ",
    "^a\n",
    "...",
]
OF_TABLES = ["", "1. a\n2. ", "|d6|a|\n|-|-|\n|1|", "- a\n"]
IN_HEADERS = [*"a1,;=\"' \t*/:.[]%\\-", "W/", "q=", "gzip", "bytes=", "::1", "1.1.1.1"]
IN_JSON = [*'[]{}",:1.-e \\', '"a":', "\\u", "null"]


class Reader(NamedTuple):
    read: Callable[[str], object]
    pieces: list[str]
    length: int
    openings: list[str] = [""]  # noqa: RUF012


class Run(NamedTuple):
    opening: str
    piece: str
    ending: str

    def text(self, length):
        return self.opening + self.piece * ((length - len(self.opening)) // len(self.piece)) + self.ending


def one_entry(text):
    return {"name": "T", "die": "d1", "entries": [{"from": 1, "to": 1, "text": text}]}


def readers(api):
    def header(name, path, method="GET", **others):
        return Reader(lambda text: api.send(method, path, None, others | {name: text}), IN_HEADERS, 64_000)

    def post(path, body):
        return lambda text: api.send(
            "POST", path, json.dumps(body(text)).encode(), {"Content-Type": "application/json"}
        )

    def field(path, body):
        """Every check of a field runs, even on a text that is far too long for it."""
        return Reader(post(path, body), MARKS + TERMS, 40_000)

    def by_itself(read):
        return Reader(getattr(read, "__wrapped__", read), MARKS + TERMS, 4000)

    stat_blocks = post("/sheets/read", lambda text: {"text": text})
    preflight = {"Origin": "http://a", "Access-Control-Request-Method": "POST"}
    return {
        "a stat block": Reader(stat_blocks, MARKS + TERMS, 19_000, OPENINGS),
        "a book of stat blocks": Reader(stat_blocks, MARKS + TERMS, 40_000, OPENINGS),
        "a text of tables": Reader(post("/tables/read", lambda text: {"text": text}), IN_TABLES, 40_000, OF_TABLES),
        "an entry": Reader(
            post("/tables/roll", lambda text: {"tables": [one_entry(text)], "count": 8}), IN_TABLES, 5000
        ),
        "a die code": by_itself(read_code),
        "a price": by_itself(prices.read_price),
        "a count": by_itself(labels.count_in),
        "an item's figures": by_itself(labels.figures_in),
        "an item's name": by_itself(catalog.find),
        "a skill": by_itself(skills.attributes_for),
        "an id": by_itself(people.id_from),
        "a name in chat": by_itself(words.spoken),
        "armour": field("/encounters", lambda text: {"combatants": [{"armor": text}]}),
        "a favourite": field("/npcs/favourites", lambda text: {"hrefs": [text]}),
        "a field's name": field("/rolls", lambda text: {text: 1}),
        "a body": Reader(lambda text: read_json(text.encode()), IN_JSON, 256_000),
        "a frame": Reader(lambda text: frames.read_request({"id": 1, "post": text, "body": {}}, 0), MARKS, 256_000),
        "a query": Reader(
            lambda text: api.send("GET", f"/npcs/retired-warriors?exclude={text}", None, {}), IN_HEADERS, 8000
        ),
        "Accept-Encoding": header("Accept-Encoding", "/tables"),
        "Access-Control-Request-Headers": header("Access-Control-Request-Headers", "/rolls", "OPTIONS", **preflight),
        "Authorization": header("Authorization", f"/melee/m_{'0' * 32}", "DELETE"),
        "Content-Type": header("Content-Type", "/rolls", "POST"),
        "Host": header("Host", "/web/planarally.pam"),
        "If-None-Match": header("If-None-Match", "/web/play.js"),
        "Range": header("Range", "/web/play.js"),
        "X-Forwarded-For": header("X-Forwarded-For", "/tables"),
    }


def runs(reader, seed, count):
    choices = random.Random(seed)
    for _ in range(count):
        gap = choices.choice(["", "", " "])
        piece = gap.join(choices.choices(reader.pieces, k=choices.choice([1, 2, 2, 3, 4]))) + gap
        yield Run(choices.choice(reader.openings), piece, choices.choice(["", *reader.pieces]))


def growth(reader, run):
    """How many times the CPU time of the short text the long one takes. The best of three, if the first is too much."""
    least = inf
    for attempt in range(3):
        # Each text is a new one, so that no cache has its answer.
        short, long = (
            _seconds(reader, run.text(length - 50 * attempt)) for length in (reader.length // STEP, reader.length)
        )
        if long == inf:
            return inf
        least = min(least, long / max(short, TOO_QUICK_TO_TELL / STEP))
        if least <= MOST_GROWTH:
            break
    return least


def _seconds(reader, text):
    def give_up(*_):
        raise KeyboardInterrupt

    # By CPU time, so that a busy machine changes nothing. Even a pattern that backtracks for ever looks at signals.
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, GIVE_UP_SECONDS)
    began = time.thread_time()
    try:
        with suppress(ValueError, ValidationError, Refusal, Problem):
            reader.read(text)
        return time.thread_time() - began
    except KeyboardInterrupt:
        return inf
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
