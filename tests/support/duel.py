"""A melee played through the API."""

from tests.support.notation import claim


def new_melee(first=None, second=None, **options):
    return {
        "first": {"name": "Sigrun", "fighting": 5} | (first or {}),
        "second": {"name": "Bandit", "fighting": 4} | (second or {}),
        **options,
    }


class Duel:
    def __init__(self, api, first=None, second=None, **options):
        self.api = api
        self.created = api.post("/melee", new_melee(first, second, **options)).ok
        self.id = self.created["melee"]["melee_id"]
        self.path = f"/melee/{self.id}"
        self.tokens = dict(self.created["tokens"])

    def get(self, seat, suffix=""):
        return self.api.get(self.path + suffix, token=self.tokens[seat])

    def view(self, seat="gm"):
        return self.get(seat).ok

    def rounds(self, seat="gm"):
        return self.get(seat, "/rounds").ok["rounds"]

    def move(self, name, seat, key=None, **fields):
        return self.api.post(f"/melee/{name}", {"melee_id": self.id, **fields}, token=self.tokens[seat], key=key)

    def declare(self, seat, claims="2x6", **options):
        return self.move("declare", seat, claim=claim(claims), **options)

    def respond(self, seat, response="accept", **options):
        return self.move("respond", seat, response=response, **options)

    def play_round(self, claims="2x6", response="accept"):
        claimed = self.declare(self.view()["attacker"], claims).ok
        return self.respond(claimed["to_move"], response).ok
