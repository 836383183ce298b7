import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from marshmallow import ValidationError

from dicereferee.api.games.melee_requests import ClaimMoveSchema
from tests.support.contract import operations
from tests.support.duel import Duel, new_melee
from tests.support.effort import draws
from tests.support.examples import ready_for

SHOT = {"attacker": {"dice": 4}, "defender": {"dice": 4}}


def faults(reply):
    assert reply.problem == (422, "invalid_request")
    return {error["pointer"]: error["detail"] for error in reply.json["errors"]}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b"{'a': 1}", "line 1 column 2"),
        (b'{"a": NaN}', "NaN"),
        (b'{"a": "\xe9t\xe9"}', "UTF-8"),
        (b'{"pick": 1, "pick": 2}', "'pick' twice"),
        (b'{"pick": ' + b"9" * 5000 + b"}", "digits"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_json(api, raw, cause):
    reply = api.post("/ranged/resolve", raw=raw)
    assert reply.problem == (400, "invalid_json")
    assert cause in reply.json["detail"]


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded", ""])
def test_the_wrong_content_type(api, content_type):
    assert api.post("/ranged/resolve", SHOT, headers={"Content-Type": content_type}).problem[0] == 415


def test_the_size_limit_is_exact(api):
    body = json.dumps(SHOT).encode().ljust(256 * 1024)
    assert api.post("/ranged/resolve", raw=body).status == 200
    assert api.post("/ranged/resolve", raw=body + b" ").problem == (413, "body_too_large")


@pytest.mark.parametrize(
    ("encoding", "content_type"),
    [
        ("utf-8-sig", "application/json"),
        ("utf-8", "Application/JSON; charset=UTF-8"),
        ("utf-8", "application/json; charset=ISO-8859-1"),
        ("utf-16", "application/json"),
    ],
)
def test_byte_order_marks_and_charsets_are_ordinary(api, encoding, content_type):
    raw = json.dumps(new_melee({"name": "Ásta"}), ensure_ascii=False).encode(encoding)
    assert api.post("/melee", raw=raw, headers={"Content-Type": content_type}).ok["melee"]["first"]["name"] == "Ásta"


@pytest.mark.parametrize(
    "name", ["宮本武蔵", "عنترة", "👩‍🦰 Þóra", "O'Hara\"; DROP TABLE games;--", "{0} %s", "🗡" * 100]
)
def test_names_in_any_script_come_back_whole(api, name):
    assert Duel(api, {"name": name}).view()["first"]["name"] == name


@pytest.mark.parametrize("name", ["@everyone", "<@123>", "<img src=x>", "[[1d6]]", "a\u2028b", "\u202eab"])
def test_a_name_cannot_act_in_chat(api, name):
    duel = Duel(api, {"name": name})
    assert name not in duel.view()["text"]
    assert name not in duel.play_round()["last_round"]["text"]


@pytest.mark.parametrize(
    "name", ["[free dice](https://example.com)", "![a](//example.com)", "[a][b]", "<https://a.example>"]
)
def test_a_name_is_no_link_in_markdown(api, name):
    text = Duel(api, {"name": name}).view()["text"]
    definition = "\n\n[b]: https://example.com"
    assert re.search("<a |<img ", MarkdownIt().render(name + definition))
    assert not re.search("<a |<img ", MarkdownIt().render(text + definition))
    assert "://" not in text


def test_a_name_cannot_make_a_line_a_chat_command(api):
    assert not Duel(api, {"name": " /roll 1d6"}).play_round()["text"].lstrip().startswith("/")


@pytest.mark.parametrize("name", ["", "x" * 101, "a\0b", "Bram\n", "\ud83d", 7, None, ["Bram"]])
def test_what_is_not_a_name(api, name):
    assert list(faults(api.post("/melee", new_melee({"name": name})))) == ["/first/name"]


@pytest.mark.parametrize("dice", ["3", 3.7, True, 0, 11, 10**400, 1e308, None, [4], {}])
def test_what_is_not_a_number_of_dice(api, dice):
    assert list(faults(api.post("/ranged/resolve", SHOT | {"attacker": {"dice": dice}}))) == ["/attacker/dice"]


def test_three_point_zero_is_three(api):
    assert len(api.post("/ranged/resolve", SHOT | {"attacker": {"dice": 3.0}}).ok["attacker_faces"]) == 3


@pytest.mark.parametrize("pool", [{}, {"dice": 2, "faces": [1, 2]}])
def test_a_pool_is_dice_or_faces(api, pool):
    assert faults(api.post("/ranged/resolve", SHOT | {"defender": pool})) == {
        "/defender": "Give exactly one of `dice` and `faces`."
    }


def test_an_unknown_field_is_refused_with_the_nearest_name(api):
    assert "`hit_points`" in faults(api.post("/melee", new_melee({"hitPoints": 3})))["/first/hitPoints"]
    assert "`count`" in faults(api.get("/npcs/retired-warriors?cuont=3"))["/cuont"]
    assert "`dead_child`" in faults(api.get("/npcs/retired-warriors?exclude=old,deadchild"))["/exclude/1"]
    assert list(faults(api.post("/ranged/resolve?seed=a", SHOT))) == ["/seed"]


def test_a_flood_of_faults_gets_a_short_reply(api):
    reply = api.post("/ranged/resolve", {f"\ud83d/{number}" + "x" * 200: 1 for number in range(1000)})
    assert len(faults(reply)) == 20
    assert reply.json["errors"][0]["pointer"].startswith("/?~10x")
    assert len(reply.content) < 5000


@pytest.mark.parametrize("query", ["count=0", "count=101", "count=٣", "count=1&count=2", "count=", "seed=%00"])
def test_bad_queries(api, query):
    assert list(faults(api.get(f"/npcs/retired-warriors?{query}"))) == [f"/{query.partition('=')[0]}"]


@pytest.mark.parametrize(
    "path",
    ["/npcs/retired-warriors/0", "/npcs/retired-warriors/10369", "/tables/", "/npcs//retired-warriors", "/web/%00"],
)
def test_near_misses_are_404_and_never_redirects(api, path):
    assert api.get(path).problem == (404, "not_found")


@pytest.mark.parametrize("path", ["/melee", "/melee/declare", "/melee/resolve"])
def test_the_wrong_method_says_what_is_allowed(api, path):
    reply = api.get(path)
    assert reply.problem == (405, "method_not_allowed")
    assert reply.headers["Allow"] == "OPTIONS, POST"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
WITH_A_BODY = sorted(path for _, path, operation in operations() if "requestBody" in operation)


@pytest.mark.slow
@pytest.mark.parametrize("path", WITH_A_BODY)
@settings(max_examples=draws(40))
@given(data=st.data())
def test_junk_anywhere_in_a_request_is_never_the_servers_fault(api, path, data):
    def spoil(value):
        if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 4)) == 0:
            return data.draw(JUNK)
        place = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value[place] = spoil(value[place])
        return value

    # Against a game in which the example is a legal move, so that junk which is valid reaches the rules.
    address, body, token = ready_for(api, path)
    assert api.post(address, raw=json.dumps(spoil(body)).encode(), token=token).status < 500


@pytest.mark.parametrize("path", WITH_A_BODY)
def test_each_example_succeeds_until_it_is_spoilt(api, path):
    address, body, token = ready_for(api, path)
    assert api.post(address, body, token=token).ok


def test_the_schemas_themselves_validate():
    with pytest.raises(ValidationError) as refused:
        ClaimMoveSchema().load({"melee_id": 7, "version": "x", "claim": {"count": 999, "face": "six"}})
    assert list(refused.value.messages) == ["melee_id", "version", "claim"]
    assert list(refused.value.messages["claim"]) == ["count", "face"]


def test_faults_are_listed_with_the_missing_first_and_then_in_the_order_sent(api):
    body = {"turn_seconds": 0, "metadata": {"a": 1}, "first": {"fighting": 0, "name": ""}, "advice": None}
    assert list(faults(api.post("/melee", body))) == [
        *("/second", "/turn_seconds", "/metadata/a", "/first/fighting", "/first/name", "/advice")
    ]
    assert list(faults(api.post("/melee", {"_schema": 1}))) == ["/_schema"]
    assert faults(api.post("/melee", [])) == {"": "Must be an object."}


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui.css", "/tables"])
def test_conditional_headers_cannot_break_a_page(api, path):
    odd = {"If-Modified-Since": "Mon, 01 Jan 99999999999 00:00:00 GMT", "Range": "bytes=99999999-", "If-Match": '"x"'}
    whole = api.get(path, headers=odd)
    assert whole.status == 200
    assert api.get(path, headers={"If-None-Match": whole.headers["ETag"]}).status == 304


def test_a_body_in_a_legacy_charset_is_told_so(api):
    raw = json.dumps(new_melee({"name": "Ásta"}), ensure_ascii=False).encode("latin-1")
    reply = api.post("/melee", raw=raw, headers={"Content-Type": "application/json;charset=iso-8859-1"})
    assert (reply.status, "not encoded as UTF-8" in reply.json["detail"]) == (400, True)


@pytest.mark.parametrize(
    "name", ["!ban Bob", "# Big", "=1+1", "/kick", ".ban", "> no", "-# x", "1. Bob", "```js", "~~~"]
)
def test_a_name_cannot_open_a_line_with_a_mark(api, name):
    text = api.post("/ranged/resolve", {"attacker": {"dice": 1, "name": name}, "defender": {"dice": 1}}).ok["text"]
    assert (text[0], "``" in text) == ("\u200b", False)
    assert text.replace("\u200b", "").startswith(f"{name} shoots")


@pytest.mark.parametrize("address", ["discord.gg/x", "t.me/x", "\u043f\u0440.\u0440\u0444", "1.2.3.example"])
def test_nor_hold_an_address(api, address):
    text = api.post("/ranged/resolve", {"attacker": {"dice": 1, "name": address}, "defender": {"dice": 1}}).ok["text"]
    assert (address in text, address in text.replace("\u200b", "")) == (False, True)
