"""Both verifiers, against one corpus of honest games and of cheats."""

import copy
import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from tests.support import cheats
from tests.support.band import Band, fighter
from tests.support.cheats import FALSE, PROVED, Player, honest_duel, honest_skirmish
from tests.support.client import sha
from tests.support.documented_dice import by_the_docs
from tests.support.effort import draws

VERIFIERS = pytest.mark.parametrize(
    "verdicts", [cheats.by_the_command, cheats.by_the_client], ids=["command", "client"]
)
HONEST = {
    "a duel": honest_duel,
    "a conceded duel": lambda api: honest_duel(api, ("challenge", "accept"), concedes=True),
    "a skirmish": honest_skirmish,
}


@pytest.fixture(autouse=True)
def few_commitments(monkeypatch):
    """A skirmish's two thousand would take most of the time."""
    monkeypatch.setattr("dicereferee.games.skirmish.moves.MOST_TURNS", 40)


@VERIFIERS
def test_every_honest_game_is_proved(api, verdicts, tmp_path):
    choices, corpus = random.Random(1), [make(api) for make in HONEST.values()]
    for _ in range(draws(24)):
        rules = {
            "true_claim": choices.choice(["best", "held"]),
            "caught_liar": choices.choice(["real_dice", "round_ends"]),
        }
        responses = choices.choices(["accept", "challenge", "challenge"], k=5)
        corpus.append(honest_duel(api, responses, hit_points=choices.randint(1, 5), house_rules=rules))
    for hit_points in (1, 2, 3):
        sides = [fighter(who, who, player=who, hit_points=hit_points) for who in "ax"]
        band = Band(api, [*sides, fighter("bot", "a", bot="shrewd", shooting=5, hit_points=3)], provable=True)
        player = Player(band, "a", "x")
        for who in "xa":
            player.watch(lambda who=who, band=band: band.attempt("correct", fighter=who, bot="shrewd"))
        corpus.append(player.records())
    with_the_last_view_alone = [records | {"views": records["views"][-1:]} for records in corpus]
    assert set(verdicts(corpus + with_the_last_view_alone, tmp_path)) == {PROVED}


@VERIFIERS
@pytest.mark.parametrize("game", HONEST)
def test_a_change_to_any_one_field_is_refused_or_touches_nothing_that_is_relied_on(api, verdicts, game, tmp_path):
    honest = HONEST[game](api)
    changes = list(cheats.changes(honest))
    changes = changes if os.environ.get("CI") else random.Random(game).sample(changes, 200)
    corpus, (told, proof, shown) = [cheats.changed(honest, *change) for change in changes], cheats.relied_on(honest)
    found = [
        verdict for start in range(0, len(corpus), 2000) for verdict in verdicts(corpus[start : start + 2000], tmp_path)
    ]
    for change, records, verdict in zip(changes, corpus, found, strict=True):
        # Leaving a view out is the player's own choice, and a view that comes twice says nothing new.
        if verdict == PROVED and len(change[0]) > 2 - (change[0][0] != "views"):
            now = cheats.relied_on(records)
            assert (now[:2], now[2] - shown) == ((told, proof), set()), change
    assert Counter(found)[FALSE] > len(found) * 0.7


def opens_seals_of_null_in_two_ways(records):
    """JSON's null and the string hash alike in JavaScript, but are joined differently."""
    records["seals"] = records["proof"]["seals"] = [*records["seals"], *[sha("null")] * 16]
    records["proof"]["entropy"] += [None, "null"] * 8
    for view in records["views"][1:]:
        view["proof_seals"] = records["seals"]


def shows_sixes_in_play(records):
    for view in records["views"]:
        if "last_round" in view:
            view["last_round"] |= {"defender_faces": [6] * 4, "defender_set": {"count": 4, "face": 6}}


def leaves_out_the_defenders_faces(records):
    del records["played"][0]["defender_faces"], records["proof"]["rolls"][1]
    records["played"][0]["defender_set"] = {"count": 4, "face": 6}


def deals_the_player_another_roll(records):
    records["views"][3] |= {"log_length": 1, "your_faces": records["proof"]["rolls"][3]["faces"]}


def rolls_again_with_a_new_secret(records):
    """It is consistent in everything but the root that the player holds."""
    proof, roll = records["proof"], records["proof"]["rolls"][3]
    roll |= {"secret": "f" * 64, "faces": list(by_the_docs("f" * 64, "from-second\nfrom-first", 6, 5))}
    records["played"][1]["defender_faces"], proof["commitments"][3] = roll["faces"], sha(roll["secret"])
    proof["root"] = sha("".join(proof["commitments"]))


def moves_a_boundary(records):
    commitments = records["proof"]["commitments"]
    commitments[-2:] = [commitments[-2] + commitments[-1][:2], commitments[-1][2:]]


def counts_a_hit_too_many_everywhere(records):
    records["played"][1]["hits"]["defender"] += 1
    records["played"][1]["hits_by_seat"]["first"] += 1
    records["views"][-1]["first"]["hits_taken"] += 1


def shows_another_number_of_dice_throughout(records):
    for view in records["views"]:
        view["second"]["fighting"] += 1


def never_shows_the_end(records):
    records["views"].pop()


def names_a_winner_who_felled_nobody(records):
    records["views"][-1] |= {"ended_by": "defeat", "winner": "second"}


CHEATS = [
    *(opens_seals_of_null_in_two_ways, shows_sixes_in_play, leaves_out_the_defenders_faces),
    *(deals_the_player_another_roll, rolls_again_with_a_new_secret, moves_a_boundary, counts_a_hit_too_many_everywhere),
    *(shows_another_number_of_dice_throughout, never_shows_the_end, names_a_winner_who_felled_nobody),
]


@VERIFIERS
def test_cheats_that_change_several_fields_together(api, verdicts, tmp_path):
    honest, corpus = honest_duel(api), []
    for cheat in CHEATS:
        cheat(records := copy.deepcopy(honest))
        is_retold = records["played"] != honest["played"]
        corpus.append(cheats.with_the_same_in_the_views(records, honest["played"]) if is_retold else records)
    assert dict(zip(CHEATS, verdicts(corpus, tmp_path), strict=True)) == dict.fromkeys(CHEATS, FALSE)


def test_the_command_says_what_it_has_shown_and_needs_the_seals_and_a_view(api, tmp_path):
    records = honest_duel(api)
    proof, played, views = cheats.saved(records, tmp_path)
    hand = records["views"][3]["your_faces"]
    kept = {"root": records["root"], "entropy": "from-first", "seals": ",".join(records["seals"]), "view": views[-1]}

    def verify(**changes):
        options = [f"--{name}={value}" for name, value in (kept | changes).items() if value]
        ran = subprocess.run(
            [sys.executable, "-m", "dicereferee", "verify", proof, played, *options], capture_output=True, text=True
        )
        return ran.returncode, (ran.stdout or ran.stderr).splitlines()

    assert f"Roll 0 was {' '.join(map(str, hand))}: compare it with what you saw." in verify()[1]
    status, lines = verify(saw=f"0={','.join(map(str, hand))}")
    assert (status, lines[0]) == (0, "Proved: 3 rolls shown to all, and 1 that only you saw.")
    assert verify(saw="0=1") == (1, ["NOT PROVED. Roll 0 was not 1, as you were shown."])
    assert verify(root="0" * 64) == (1, ["NOT PROVED. The commitments are not those of your root."])
    assert verify(view=views[3]) == (1, ["NOT PROVED. None of the views is that of the finished game."])
    assert [verify(seals=None)[0], verify(view=None)[0]] == [2, 2]
