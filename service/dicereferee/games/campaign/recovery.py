"""What a server's operator can do for a GM who has lost every token."""

import re
from collections.abc import Iterator
from contextlib import suppress

from dicereferee.engine import seating
from dicereferee.engine.engine import Engine
from dicereferee.engine.errors import NoSuchGame
from dicereferee.games.campaign.kind import CAMPAIGNS
from dicereferee.rules.words import listed


def listing(engine: Engine) -> Iterator[str]:
    """A line for each campaign. Names are quoted, since anyone may have typed them."""
    referee = engine.referee(CAMPAIGNS)
    for campaign_id in referee.store.ids(f"{CAMPAIGNS.prefix}_"):
        with suppress(NoSuchGame):
            campaign = referee.archive.load(campaign_id).game.state
            players = listed([repr(player) for player in campaign.players()]) or "no players"
            yield f"{campaign_id}\t{campaign.books.name!r}\tday {campaign.books.day}\t{players}"


def invitation(engine: Engine, campaign_id: str) -> str:
    if not re.fullmatch(CAMPAIGNS.id_pattern, campaign_id):
        raise NoSuchGame("not_found", "That is not a campaign's id: `dicereferee campaigns` lists them.")
    return seating.invite_a_gm(engine.referee(CAMPAIGNS), campaign_id)
