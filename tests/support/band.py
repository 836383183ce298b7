"""A skirmish played through the API."""

from tests.support.notation import claim
from tests.support.tracker import PlayedByNames


def fighter(name, side, **rest):
    return {"name": name, "side": side, "hit_points": 50, "fighting": 5} | rest


def two_a_side(**changes):
    """a and b against x and y. Each of the first three has a player of the same name, and the gm plays y."""
    usual = {"a": {"player": "a", "shooting": 4}, "x": {"player": "x"}, "b": {"player": "b"}, "y": {}}
    return [fighter(who, "Us" if who in "ab" else "Them", **changes.get(who, rest)) for who, rest in usual.items()]


class Band(PlayedByNames):
    noun, resource = "skirmish", "/skirmishes"

    def __init__(self, api, fighters=None, **options):
        super().__init__(api, {"fighters": fighters or two_a_side(), **options})

    def attempt(self, move, seat="gm", key=None, **body):
        return self.api.post(f"{self.path}/{move}", body, token=self.tokens[seat], key=key)

    def seat_to_move(self):
        view = self.view()
        return next(one for one in view["fighters"] if one["id"] == view["to_move"]).get("player", "gm")

    def move(self, name, **body):
        """By whoever is to move."""
        return self.do(name, self.seat_to_move(), **body)

    def exchange(self, target, claims="2x6", response="accept"):
        self.move("attack", target=target)
        self.move("declare", claim=claim(claims))
        return self.move("respond", response=response)
