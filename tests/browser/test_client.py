"""web/client/ by itself."""

import gzip
import hashlib
import json

import pytest
import requests

from tests.support.band import Band, fighter
from tests.support.campaign import Campaign
from tests.support.client import HttpClient
from tests.support.duel import Duel
from tests.support.javascript import CLIENT, in_node, with_the_client
from tests.support.processes import ROOT, Server, need, node_tool, run
from tests.support.tracker import Tracker, in_order


def test_its_sha256_is_the_standards():
    texts = ["", "🎲\0é", *("x" * length for length in (1, 55, 56, 63, 64, 119, 120, 12_800))]
    script = (
        f"import {{sha256}} from '{CLIENT}/sha256.js'; console.log(JSON.stringify({json.dumps(texts)}.map(sha256)))"
    )
    assert in_node(script) == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_with_no_dom_it_plays_a_game_to_its_end_and_reports_a_refusal(plain_server):
    script = """
        const referee = new Referee(url);
        const first = {name: "a", fighting: 3}, second = {name: "b", fighting: 3, bot: "shrewd"};
        const {melee, tokens} = await referee.post("/melee", {first, second, max_rounds: 4});
        const [seat, watcher] = [tokens.first, tokens.spectator].map((token) => referee.seat(melee.melee_id, token));
        const watched = watcher.follow(() => {});
        const refusal = await watcher.move("concede", {version: undefined}).catch((problem) => problem.code);
        await seat.follow(({allowed_moves: [move]}) => {
            if (move) seat.move(move, move === "declare" ? {claim: {count: 1, face: 2}} : {response: "accept"});
        });
        const astray = await new Referee(`${url}/dice`).seat(melee, tokens.first).follow().catch(({code}) => code);
        console.log(JSON.stringify([refusal, await watched, watcher.view.last_round.round, astray]));
        referee.close();
    """
    head = f"import {{Referee}} from '{CLIENT}/index.js'; const url = '{plain_server.url}';"
    assert in_node(head + script) == ["not_a_fighter", "finished", 4, "not_found"]


def test_one_socket_carries_many_games_through_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        page, sockets = visit(f"{server.url}/health"), []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.evaluate(
            """async () => {
                const referee = new (await import("/web/client/index.js")).Referee(location.origin);
                const fighter = {name: "a", fighting: 3};
                window.games = [];
                for (let made = 0; made < 20; made++) {
                    const {melee, tokens} = await referee.post("/melee", {first: fighter, second: fighter});
                    const [mover, watcher] = [tokens.first, tokens.gm].map((one) => referee.seat(melee.melee_id, one));
                    games.push({mover, ended: watcher.follow(() => {})});
                }
                await referee.socket();
            }"""
        )
        assert len(sockets) == 1
        server.stop()
        server.start()
        script = "Promise.all(games.map(({mover, ended}) => mover.move('concede').then(() => ended)))"
        assert page.evaluate(script) == ["finished"] * 20


def test_every_follower_of_a_seat_hears_of_a_move_that_was_answered_on_their_socket(visit, plain_server):
    campaign = Campaign(HttpClient(plain_server.url))
    heard = visit(f"{plain_server.url}/health").evaluate(
        """async ([game, token]) => {
            const referee = new (await import("/web/client/index.js")).Referee(location.origin);
            const seats = [1, 2].map(() => referee.seat(game, token));
            for (const seat of seats) seat.follow();
            await referee.socket();
            await new Promise((later) => setTimeout(later, 300));
            await seats[0].move("award", {fate_points: 1});
            const versions = seats.map(({view}) => view.version);
            // Too long for a frame.
            const sheets = Array(60).fill({name: "Rat", body_points: 1, notes: Array(10).fill("x".repeat(500))});
            await referee.post(`/campaigns/${game}/add`, {sheets, to: "bestiary"}, {token});
            return [versions, seats.map(({view}) => view.version)];
        }""",
        [campaign.id, campaign.tokens["gm"]],
    )
    assert heard == [[2, 2], [3, 3]]


TYPED = """
    import { Referee, type Api } from "dicereferee";
    const referee = new Referee("URL"), first: Api<"NewFighter"> = { name: "a", fighting: 3 };
    const { melee, tokens } = await referee.post("/melee", { first, second: first });
    const seat = referee.seat(melee, tokens.first!), unknown = referee.seat(melee.melee_id, tokens.spectator);
    const claimed: Api<"MeleeView"> = await seat.move("declare", { claim: { count: 1, face: 2 } });
    const { npcs } = await referee.get("/npcs/retired-warriors", { query: { age: ["old", "prime"], count: 2 } });
    const { rounds } = await referee.get(`/melee/${melee.melee_id}/rounds`, { token: tokens.gm });
    const created = await referee.post("/campaigns", { name: "Moor" });
    const gm = referee.seat(created.campaign, created.tokens.gm!);
    const { tables } = await referee.post("/tables/read", { text: "1. fog\\n2. rain" });
    await gm.move("prepare", { tables });
    if (!(await gm.move("roll_table", {})).latest[0].results?.length) throw new Error("Nothing was rolled.");
    console.log(claimed.phase, npcs.length, rounds.length, (await seat.get("rounds")).rounds.length);
"""
MISSPELT = [
    'seat.move("decalre", { claim: { count: 1, face: 2 } })',
    'seat.move("declare", { clam: 1 })',
    'seat.move("declare")',
    'seat.move("attack", { target: "a" })',
    'seat.move("respond", { response: "acept" })',
    'unknown.move("decalre", { clam: 1 })',
    'unknown.move("declare", { clam: 1 })',
    'seat.get("advise")',
    'seat.post("invites", { player: "a" })',
    'referee.post("/mele", { first, second: first })',
    'referee.post("/melee", { first, second: first, max_round: 1 })',
    'referee.get("/melee/declare")',
    "referee.get(`/melee/${melee.melee_id}/ronuds`)",
    'referee.get("/odds/melee", { query: { atacker: 1, defender: 1 } })',
    'gm.move("shop", { items: [] })',
    "claimed.your_dice",
    "seat.story((line) => line.txet)",
]


@pytest.mark.ci
def test_it_installs_as_a_package_in_which_a_misspelling_does_not_compile(plain_server, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "dicereferee.tgz").write_bytes(
        packed := requests.get(f"{plain_server.url}/web/client.tgz", timeout=30).content
    )
    # No date, no system and no compression: nothing in it depends on the Python that packed it.
    assert (packed[3:10], len(packed) > len(gzip.decompress(packed))) == (b"\0\0\0\0\0\0\xff", True)
    run(
        need("npm"),
        "install",
        "--no-audit",
        "--no-fund",
        "--offline",
        "--cache",
        tmp_path / "cache",
        "./dicereferee.tgz",
        cwd=tmp_path,
    )
    mistakes = "".join(f"\n// @ts-expect-error\n{line};" for line in MISSPELT)
    (tmp_path / "play.ts").write_text(TYPED.replace("URL", plain_server.url) + f"() => {{{mistakes}}};")
    run(node_tool(ROOT, "tsc"), "play.ts", "--strict", "--module", "nodenext", "--target", "es2022", cwd=tmp_path)
    assert run(need("node"), "play.js", cwd=tmp_path).stdout == "awaiting_response 2 0 0\n"
    installed = json.loads((tmp_path / "node_modules/dicereferee/package.json").read_text())
    assert installed["version"] == plain_server.api.get("/openapi.json").ok["info"]["version"]


def test_an_own_token_is_for_one_server_and_role(plain_server):
    body = """
        const kept = new Map(), storage = {getItem: (name) => kept.get(name), setItem: kept.set.bind(kept)};
        const [here, again, there] = [referee.url, referee.url + "/", "http://127.0.0.1:1"].map(
            (url) => new Referee(url, {storage}));
        const hashes = [here.ownHash("gm"), again.ownHash("gm"), here.ownHash("player"), there.ownHash("gm")];
        const first = {name: "a", fighting: 3};
        const {melee} = await referee.post("/melee", {first, second: first, token_hashes: {second: hashes[2]}});
        const astray = await here.get("@127.0.0.1:1/", {token: "a"}).catch((error) => error.message);
        const mistyped = await here.seat(melee, "first.…").follow();
        return [hashes, (await again.ownSeat(melee, "player").refresh()).you, astray, mistyped, here.isAnswering];
    """
    hashes, *rest = with_the_client(plain_server.url, body)
    assert (hashes[0] == hashes[1], len(set(hashes))) == (True, 3)
    assert rest == ["second", "A path begins with a slash, and @127.0.0.1:1/ does not.", "revoked", True]


def test_a_melees_log_is_its_rounds(plain_server):
    duel = Duel(plain_server.api, *[{"bot": "shrewd"}] * 2, max_rounds=3)
    lines = with_the_client(
        plain_server.url, "return referee.seat(game, gm).log(1);", game=duel.id, gm=duel.tokens["gm"]
    )
    assert lines == [{"number": one["round"], "text": one["text"], "round": one} for one in duel.rounds()[1:]]


def test_all_who_declare_at_once_succeed_and_none_in_a_later_round(plain_server):
    fight = Tracker(plain_server.api, in_order("abc", **{who: {"player": who} for who in "abc"}))
    body = """
        const seats = [..."abca"].map((who) => referee.seat(game, tokens[who])), gm = referee.seat(game, tokens.gm);
        await Promise.all(seats.map((seat) => seat.refresh()));
        const plan = {others: {actions: ["other"]}};
        const declare = (seat) => seat.move("declare", plan).then(() => "ok", ({code}) => code);
        const together = await Promise.all(seats.slice(0, 3).map(declare));
        for (const combatant of "abc") await gm.move("pass", {combatant});
        return [together, await declare(seats[3]), (await gm.refresh()).to_declare];
    """
    seen = with_the_client(plain_server.url, body, game=fight.id, tokens=fight.tokens)
    assert seen == [["ok"] * 3, "stale_version", ["a", "b", "c"]]


# A slow listener, whose sockets keep breaking, starts again from a saved cursor while the game is played flat out.
STORY = """
    const opened = [];
    class Breaking extends WebSocket {
        constructor(url) { super(url); opened.push(url); setTimeout(() => this.close(), 60); }
    }
    const lines = [], listener = new Referee(referee.url, {WebSocket: Breaking});
    const listen = (after, most) => {
        const seat = listener.seat(game, tokens.spectator);
        seat.story(async (line) => { await pause(0.002); if (lines.push(line) === most) seat.stop(); }, {after});
        return seat.follow();
    };
    const heard = listen(0, 5).then(() => listen(lines.at(-1).number));
    await listener.socket();
    const mover = referee.seat(game, token);
    for (await mover.refresh(); mover.view.phase !== "finished"; ) await mover.move(...eval(move));
    return [await heard, lines.map(({text}) => text), opened.length > 0];
"""
BLUFF = 'mover.view.claim ? ["respond", {response: "accept"}] : ["declare", {claim: {count: 1, face: 1}}]'


@pytest.mark.parametrize("kind", ["melee", "skirmish", "encounter"])
def test_a_story_has_each_line_once_and_in_order(plain_server, kind):
    if kind == "melee":
        game, seat, move = Duel(plain_server.api, second={"bot": "honest"}, max_rounds=30), "first", BLUFF
    elif kind == "skirmish":
        game = Band(plain_server.api, [fighter("a", "Us", hit_points=30), fighter("x", "Them", bot="honest")])
        seat, move = "gm", f'mover.view.target ? {BLUFF} : ["attack", {{target: "x"}}]'
    else:
        game, seat = Tracker(plain_server.api, in_order("ax", x={"unseen": True})), "gm"
        turn = 'mover.view.turn ? ["pass", {combatant: mover.view.turn}] : ["declare", {others: {actions: ["other"]}}]'
        move = f'mover.view.round > 9 ? ["end"] : {turn}'
    constants = {"game": game.id, "tokens": game.tokens, "token": game.tokens[seat], "move": move}
    heard = with_the_client(plain_server.url, STORY, **constants)
    lines = [*game.rounds(), {"text": "The melee ends after 30 rounds."}] if kind == "melee" else game.log("spectator")
    assert heard == ["finished", [line["text"] for line in lines], True]
