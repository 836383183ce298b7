from tests.support.documented_dice import by_the_docs
from tests.support.duel import Duel
from tests.support.notation import claim

SHOT = {"attacker": {"dice": 6}, "defender": {"dice": 5}}


def documented(seed, purpose, count, sides=6):
    return list(by_the_docs(seed, purpose, sides, count))


def test_pinned_seeds_give_pinned_dice(api):
    shot = api.post("/ranged/resolve", SHOT | {"seed": "pin"}).ok
    assert shot["attacker_faces"] == documented("pin", "/attacker", 6)
    assert shot["defender_faces"] == documented("pin", "/defender", 5)

    bluff = {"attacker": {"faces": [1]}, "claim": claim("1x6"), "response": "accept", "defender": {"dice": 5}}
    assert api.post("/melee/resolve", bluff | {"seed": "pin"}).ok["defender_faces"] == shot["defender_faces"]
    assert [api.post("/spells/failure", {"seed": "pin"}).ok["face"]] == documented("pin", "/failure", 1, 10)

    npcs = api.get("/npcs/retired-warriors?seed=pin&count=3").ok["npcs"]
    assert [npc["id"] for npc in npcs] == documented("pin", "/traits", 3, 10368)
    names = api.get("/tables").ok["names"][npcs[0]["traits"]["pronoun"]["key"]]
    assert len(names) == 40
    assert npcs[0]["name"] == names[documented("pin", "/names", 1, 40)[0] - 1]

    duel = Duel(api, seed="pin", max_rounds=2)
    assert duel.view("first")["your_faces"] == documented("pin", "/round/1/attacker", 5)
    after = duel.play_round()
    assert after["last_round"]["defender_faces"] == documented("pin", "/round/1/defender", 4)
    assert after["your_faces"] == documented("pin", "/round/2/attacker", 4)


def test_without_a_seed_the_reply_names_a_fresh_one_that_repeats_it(api):
    first, second = (api.post("/ranged/resolve", SHOT).ok for _ in range(2))
    assert first["seed"] != second["seed"]
    assert api.post("/ranged/resolve", SHOT | {"seed": first["seed"]}).ok == first


def test_a_pick_can_be_made_after_seeing_the_dice(api):
    seen = api.post("/ranged/resolve", SHOT | {"seed": "choose"}).ok
    assert len(seen["options"]) > 1
    worst = seen["options"][-1]
    picked = api.post("/ranged/resolve", SHOT | {"seed": "choose", "pick": worst["face"]}).ok
    assert (picked["attacker_faces"], picked["damage"]) == (seen["attacker_faces"], worst["damage"])


def test_a_query_pins_and_excludes(api):
    npcs = api.get("/npcs/retired-warriors?count=100&age=old&exclude=dead_child,raging_drunk&exclude=he").ok["npcs"]
    keys = {trait["key"] for npc in npcs for trait in npc["traits"].values()}
    assert len({npc["id"] for npc in npcs}) == 100
    assert not keys & {"dead_child", "raging_drunk", "he", "past_prime", "too_young", "prime"}


def test_a_warrior_by_id_is_nameless_and_cacheable(api):
    reply = api.get("/npcs/retired-warriors/2")
    assert "name" not in reply.ok
    assert "max-age" in reply.headers["Cache-Control"]
    assert api.get("/npcs/retired-warriors/2", headers={"If-None-Match": reply.headers["ETag"]}).status == 304
    assert api.get("/npcs/retired-warriors/3", headers={"If-None-Match": reply.headers["ETag"]}).status == 200
    assert api.get("/npcs/retired-warriors").headers["Cache-Control"] == "no-store"


def test_the_tables_are_enough_to_build_a_warrior_offline(api):
    bundle = api.get("/tables").ok
    for npc in api.get("/npcs/retired-warriors?count=20&seed=offline").ok["npcs"]:
        rest, entries = npc["id"] - 1, {}
        for table in reversed(bundle["tables"]):
            rest, row = divmod(rest, len(table["entries"]))
            entries[table["name"]] = table["entries"][row]
        texts = {name: entry[entries["pronoun"]["key"]] for name, entry in entries.items()}
        assert bundle["pattern"].format(**texts) == npc["description"]
        numbers = {name: npc[name] for name in ("fighting", "shooting", "dodging")}
        assert numbers | {"age": entries["age"]["key"]} in bundle["numbers"]


def test_any_origin_may_call_unless_the_setting_narrows_it(api, make_api):
    def allowed(client, origin, path="/tables"):
        return client.get(path, headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")

    assert allowed(api, "https://a.example") == allowed(api, "https://a.example", "/nowhere") == "*"
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    preflight = api.request("OPTIONS", "/melee/declare", headers=asking | {"Origin": "https://a.example"})
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization"

    narrow = make_api(DICEREFEREE_CORS_ORIGINS="https://vtt.example/, http://[::1]:30000")
    for origin in ("https://vtt.example", "http://[::1]:30000"):
        assert allowed(narrow, origin) == origin
    for origin in ("https://vtt.example.evil.example", "https://vttxexample"):
        assert allowed(narrow, origin) is None
