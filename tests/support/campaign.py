"""A campaign played through the API."""

from tests.support.tracker import PlayedByNames, Tracker

ATTRIBUTES = {
    "agility": "3D",
    "coordination": "3D",
    "physique": "3D",
    "intellect": "2D",
    "acumen": "3D",
    "charisma": "2D",
}
WOLF = {
    "name": "Wolf",
    "body_points": 9,
    "attributes": {"agility": "3D", "physique": "3D", "acumen": "2D"},
    "items": [{"name": "bite", "damage": "+1D", "skill": "fighting"}, {"name": "hide", "soak": "+1", "natural": True}],
}
BANDIT = {
    "name": "Bandit",
    "body_points": 12,
    "attributes": ATTRIBUTES,
    "purse": "2 gold 1 copper",
    "items": [{"name": "short sword", "days_unsharpened": 8}, {"name": "3 torches"}],
}
# A margin of 0, so that prices are the standard ones.
EVEN = {"total": 10, "observed_by": "the GM"}


def hero(name, player=None, **rest):
    usual = {"body_points": 20, "character_points": 10, "attributes": ATTRIBUTES, "purse": "10 gold"}
    return {"name": name} | usual | ({"player": player} if player else {}) | rest


def two_heroes():
    bow = [{"name": "short bow"}, {"name": "arrows", "quantity": 5}, {"name": "rations", "quantity": 4}]
    return [hero("Bram", "ann", items=bow), hero("Wenna", "bo", items=[{"name": "dagger", "days_unsharpened": 14}])]


def things(holder):
    counts = {}
    for item in holder.get("items", ()):
        counts[item["name"]] = counts.get(item["name"], 0) + item.get("quantity", 1)
    return counts


class Campaign(PlayedByNames):
    noun, resource = "campaign", "/campaigns"

    def __init__(self, api, **body):
        super().__init__(api, {"name": "The Moor", "party": two_heroes(), "bestiary": [WOLF, BANDIT]} | body)

    def attempt(self, move, character=None, /, *, seat="gm", key=None, **body):
        body |= {"character": character} if character else {}
        return self.api.post(f"{self.path}/{move}", body, token=self.tokens[seat], key=key)

    def member(self, who, seat="gm"):
        return next(one for one in self.view(seat)["party"] if one["id"] == who)

    def sheet(self, who, seat="gm"):
        return self.member(who, seat)["sheet"]

    def list(self, who, seat="gm"):
        return next(one for one in self.view(seat)["lists"] if one["character"] == who)

    def edit(self, who, seat="gm", **changes):
        member = self.member(who, seat)
        return self.attempt("edit", who, seat=seat, revision=member["revision"], sheet=member["sheet"] | changes)

    def give(self, giver, to, seat="gm", **what):
        return self.attempt("give", seat=seat, **{"from": giver, "to": to}, **what)

    def hand_back(self, who, **corrections):
        return self.attempt("hand_back", who, revision=self.list(who)["revision"], **corrections)

    def buy(self, who, seat="gm", **body):
        return self.attempt("buy", who, seat=seat, revision=self.list(who)["revision"], **body)

    def bestiary(self):
        return {one["id"]: one for one in self.get("gm", "/bestiary").ok["creatures"]}

    def fight(self, *foes, **body):
        foes = [foe if isinstance(foe, dict) else {"creature": foe} for foe in foes]
        return Fight(self, self.do("fight", foes=foes, **body)["encounter_id"])


class Fight(Tracker):
    def __init__(self, campaign, encounter_id):
        self.api, self.id, self.tokens = campaign.api, encounter_id, campaign.tokens
