"""The kinds of game. Each folder has one kind's moves, its view and its `Kind`."""

from dicereferee.games.encounter.kind import ENCOUNTERS
from dicereferee.games.melee.kind import MELEES
from dicereferee.games.skirmish.kind import SKIRMISHES

KINDS = (MELEES, SKIRMISHES, ENCOUNTERS)
