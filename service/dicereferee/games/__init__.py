"""The kinds of game. Each folder has one kind's moves, its view and its `Kind`."""

from dicereferee.engine.engine import Engine, Store
from dicereferee.games.campaign.kind import CAMPAIGNS
from dicereferee.games.campaign.ties import CampaignTies, FightTies
from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.games.melee.kind import MELEES
from dicereferee.games.skirmish.kind import SKIRMISHES
from dicereferee.settings import Settings

KINDS = (MELEES, SKIRMISHES, ENCOUNTERS, CAMPAIGNS)


def new_engine(store: Store, settings: Settings) -> Engine:
    engine = Engine(KINDS, store, settings)
    campaigns, encounters = engine.referee(CAMPAIGNS), engine.referee(ENCOUNTERS)
    campaigns.ties, encounters.ties = CampaignTies(campaigns, encounters), FightTies(campaigns, encounters)
    return engine
