"""Both verifiers against a service that has been patched to cheat the first player."""

import json
import threading

import pytest
from werkzeug.serving import make_server

from dicereferee.cli import main
from dicereferee.rules import proof
from dicereferee.rules.proof import Ledger
from dicereferee.rules.value import Refusal
from tests.support.client import sha
from tests.support.duel import Duel
from tests.support.javascript import with_the_client
from tests.support.processes import free_port
from tests.support.provable import give, seal

pytestmark = pytest.mark.servers
true_strings, true_seals, true_roll, true_entry = Ledger.strings, Ledger.seals, proof._Stream.roll, Ledger.with_string


def with_strings(change):
    return lambda patch: patch(Ledger, "strings", lambda ledger: change(true_strings(ledger)))


def invents_a_player(patch):
    """With a seal and a string that agree, once it has seen the real ones."""
    with_strings(lambda strings: [*strings, "mine"])(patch)
    patch(Ledger, "seals", lambda ledger: true_seals(ledger) + [sha("mine")] * (not ledger.unopened))


def invents_a_player_who_may_stay_silent(patch):
    patch(Ledger, "seals", lambda ledger: [*true_seals(ledger), sha("mine")])


def drops_a_die(patch):
    patch(proof._Stream, "roll", lambda stream, count: true_roll(stream, count - stream._path.endswith("defender")))


def refuses_once_and_shows_other_seals(patch):
    def enter(ledger, seat, string):
        if seat == "first" and Ledger.seals is true_seals:
            patch(Ledger, "seals", lambda ledger: [*true_seals(ledger), sha("mine")])
            with_strings(lambda strings: [*strings, "mine"])(patch)
            raise Refusal("seals_not_fixed", "Try again.")
        return true_entry(ledger, seat, string)

    patch(Ledger, "with_string", enter)


# What `verify` exits with, and what `verifyProof` throws.
PROVED, FALSE, WITHHELD = (0, None), (1, "NotProved"), (3, "Withheld")
SERVERS = {
    "is honest": (lambda patch: None, PROVED),
    "adds a string": (with_strings(lambda strings: [*strings, "mine"]), FALSE),
    "swaps a string": (with_strings(lambda strings: ["mine", *strings[1:]]), FALSE),
    "reorders them": (with_strings(lambda strings: strings[::-1]), FALSE),
    "withholds one": (with_strings(lambda strings: strings[1:]), WITHHELD),
    "invents a player": (invents_a_player, FALSE),
    "invents a player who may stay silent": (invents_a_player_who_may_stay_silent, WITHHELD),
    "drops a die": (drops_a_die, FALSE),
    "refuses once and shows other seals": (refuses_once_and_shows_other_seals, FALSE),
}
EACH_SERVER = pytest.mark.parametrize(("cheat", "verdict"), SERVERS.values(), ids=SERVERS)


@EACH_SERVER
def test_the_command(api, cheat, verdict, tmp_path, capsys, monkeypatch):
    cheat(monkeypatch.setattr)
    duel = Duel(api, provable=True)
    seal(duel, "second")
    kept = seal(duel, "first").ok
    give(duel, "second")
    if cheat is refuses_once_and_shows_other_seals:
        assert give(duel, "first").problem == (409, "seals_not_fixed")
    assert give(duel, "first").ok
    duel.play_round(response="challenge")
    files = {
        "proof": duel.get("first", "/proof").ok,
        "rounds": duel.get("first", "/rounds").ok,
        "view": duel.view("first"),
    }
    for name, reply in files.items():
        (tmp_path / name).write_text(json.dumps(reply))
    options = {"root": kept["proof_root"], "entropy": "from-first", "seals": ",".join(kept["proof_seals"])}
    arguments = [f"--{name}={value}" for name, value in (options | {"view": tmp_path / "view"}).items()]
    monkeypatch.setattr("sys.argv", ["", "verify", str(tmp_path / "proof"), str(tmp_path / "rounds"), *arguments])
    status = 0
    try:
        main()
    except SystemExit as ended:
        status = ended.code
    assert (status, capsys.readouterr().out.startswith("Proved: 2 rolls")) == (verdict[0], verdict == PROVED)


@EACH_SERVER
def test_the_client(api, cheat, verdict, monkeypatch):
    cheat(monkeypatch.setattr)
    server = make_server("127.0.0.1", free_port(), api.app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    duel = Duel(api, provable=True)
    seal(duel, "second")
    script = """
        const [seat, other] = [tokens.first, tokens.second].map((token) => referee.seat(id, token));
        const witness = seat.seal();
        const until = async (isSo) => { while (!isSo(await seat.refresh())) await pause(0.02); };
        await until((view) => view.proof_seals);
        await other.move("entropy", {entropy: "from-second"});
        await until((view) => view.your_faces);
        await seat.move("declare", {claim: {count: 2, face: 6}});
        await other.move("respond", {response: "challenge", version: undefined});
        await seat.refresh();
        return witness.verify().then(() => null, (error) => error.constructor.name);
    """
    try:
        assert with_the_client(f"http://127.0.0.1:{server.port}", script, id=duel.id, tokens=duel.tokens) == verdict[1]
    finally:
        server.shutdown()
        server.server_close()
