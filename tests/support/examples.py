"""The spec's examples, pointed at live games."""

from examples.ci.live_games import NOUNS, Table
from tests.support.contract import example


def ready_for(api, path):
    """The address, the body and the token with which this route's example succeeds."""
    body, (_, resource, *rest) = example(path), path.split("/")
    if resource not in NOUNS or rest in ([], ["resolve"]):
        return path, body, None
    game = Table(lambda to, sent, token: api.post(to, sent, token=token).ok, example).ready_for(path)
    known = {f"{NOUNS[resource]}_id": game.id, "version": game.version, "invite": game.invite}
    return path.format(**known), body | {name: known[name] for name in known if name in body}, game.token
