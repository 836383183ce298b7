"""Games in which the spec's example for an operation is a legal move. It needs nothing but a way to POST."""

from collections.abc import Callable
from typing import NamedTuple

NOUNS = {"melee": "melee", "skirmishes": "skirmish", "encounters": "encounter", "campaigns": "campaign"}

# The examples that have to be played before a campaign's move.
_COMES_AFTER = {
    "hand_back": ("shop",),
    "buy": ("shop", "hand_back"),
    "drop_list": ("shop",),
    "boost": ("roll",),
    "loot": ("fight",),
    "undo": ("award",),
}


class LiveGame(NamedTuple):
    id: str
    version: int
    token: str
    invite: str | None


class Table:
    """`post(path, body, token)` returns the reply's JSON, and `example(path)` the spec's example for a POST."""

    def __init__(self, post: Callable[[str, dict, str | None], dict], example: Callable[[str], dict]) -> None:
        self.post, self.example = post, example

    def ready_for(self, path: str) -> LiveGame:
        """`path` is as the spec writes it, such as /skirmishes/{skirmish_id}/attack."""
        _, resource, *_, step = path.split("/")
        return getattr(self, NOUNS[resource])(step)

    def seal(self, at: str, token: str, path: str) -> dict:
        """The example of a seal is that of the example of entropy."""
        return self.post(f"{at}/seal", self.example(f"{path}/seal"), token)

    def melee(self, step: str) -> LiveGame:
        body = self.example("/melee") | {"provable": step in ("seal", "entropy", "proof")}
        body["second"] = body["second"] | {"invite": step in ("join", "invites")}
        created = self.post("/melee", body, None)
        view, tokens = created["melee"], created["tokens"]
        melee = {"melee_id": view["melee_id"]}
        # A finished game's stream ends at once, where a live one's would keep the tester waiting.
        if step in ("rematch", "events"):
            view = self.post("/melee/concede", melee, tokens["first"])
        if step == "entropy":
            for seat in ("first", "second"):
                view = self.seal(f"/melee/{view['melee_id']}", tokens[seat], "/melee/{melee_id}")
        if step == "respond":
            view = self.post("/melee/declare", melee | {"claim": {"count": 2, "face": 6}}, tokens["first"])
        seat = {"respond": "second", "invites": "gm", "{melee_id}": "gm"}.get(step, "first")
        return LiveGame(view["melee_id"], view["version"], tokens[seat], created.get("invites", {}).get("second"))

    def skirmish(self, step: str) -> LiveGame:
        options = {"invite_players": step == "join", "provable": step in ("seal", "entropy", "start", "proof")}
        created = self.post("/skirmishes", self.example("/skirmishes") | options, None)
        view, gm = created["skirmish"], created["tokens"]["gm"]
        player, at = _first(created["tokens"]["players"]), f"/skirmishes/{view['skirmish_id']}"
        if step == "entropy":
            view = self.seal(at, player, "/skirmishes/{skirmish_id}")
        if step in ("declare", "respond", "advice"):
            view = self.post(f"{at}/attack", {"target": "bandit_1"}, player)
        if step == "respond":
            view = self.post(f"{at}/declare", {"claim": {"count": 2, "face": 6}}, player)
        if step in ("rematch", "events"):
            view = self.post(f"{at}/end", {}, gm)
        token = player if step in ("attack", "declare", "shoot", "pass", "seal", "entropy", "advice") else gm
        return LiveGame(view["skirmish_id"], view["version"], token, _first(created.get("invites", {})))

    def encounter(self, step: str) -> LiveGame:
        hero, goblins = self.example("/encounters")["combatants"]
        first = {"initiative": {"total": 999}}
        combatants = [hero, goblins | first] if step == "attack" else [hero | first, goblins]
        created = self.post(
            "/encounters", {"combatants": combatants, "reroll_initiative": True, "invite_players": True}, None
        )
        view, gm = created["encounter"], created["tokens"]["gm"]
        at = f"/encounters/{view['encounter_id']}"
        if step in ("attack", "cast", "skill", "pass", "wait", "undo", "initiative"):
            actions = [] if step == "initiative" else ["attack", "cast", "skill", "wait"]
            view = self.post(f"{at}/declare", {"others": {"actions": actions}}, gm)
        if step == "boost":
            self.post(f"{at}/correct", {"combatant": "wenna", "character_points": 5}, gm)
            view = self.post(f"{at}/declare", {"others": {"actions": ["dodge", "attack"]}}, gm)
        if step == "events":
            view = self.post(f"{at}/end", {}, gm)
        return LiveGame(view["encounter_id"], view["version"], gm, _first(created["invites"]))

    def campaign(self, step: str) -> LiveGame:
        created = self.post("/campaigns", self.example("/campaigns") | {"invite_players": True}, None)
        view, gm = created["campaign"], created["tokens"]["gm"]
        at = f"/campaigns/{view['campaign_id']}"
        for earlier in _COMES_AFTER.get(step, ()):
            body = self.example(f"/campaigns/{{campaign_id}}/{earlier}") | {"version": view["version"]}
            view = self.post(f"{at}/{earlier}", body, gm)
        if step == "loot":
            self.post(f"/encounters/{view['encounter_id']}/end", {}, gm)
            view = self.post(f"{at}/award", {}, gm)
        return LiveGame(view["campaign_id"], view["version"], gm, _first(created["invites"]))


def _first(by_player: dict) -> str | None:
    return next(iter(by_player.values()), None)
