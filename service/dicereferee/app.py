"""The WSGI factory."""

import logging
import os
from contextlib import closing, suppress

from flask import Flask

from dicereferee.api import npcs, odds, qr_codes, ranged, service, tables
from dicereferee.api.downloads import downloads
from dicereferee.api.games import campaigns, encounters, melee, skirmishes
from dicereferee.api.http.browsers import allow_origins, compress_what_is_not_secret
from dicereferee.api.http.monitoring import Monitored
from dicereferee.api.http.problems import problem_reply
from dicereferee.api.http.rate_limits import RateLimit, limit_rates
from dicereferee.api.http.resource import add_routes
from dicereferee.api.http.socket.handshake import add_socket
from dicereferee.api.pages import pages
from dicereferee.api.valiant import camp, combat, equipment, market, rolls, sheets, spells
from dicereferee.games import new_engine
from dicereferee.settings import Settings
from dicereferee.store import open_counters, open_store, vet
from dicereferee.store.interface import StoreDown

RESOURCES = (
    *(module.routes for module in (melee, skirmishes, ranged, npcs, rolls, combat, spells, market, equipment, camp)),
    *(sheets.routes, encounters.routes, encounters.moving, campaigns.routes, campaigns.moving),
    *(tables.routes, odds.routes, qr_codes.routes, service.routes),
)


def create_app(settings: Settings | None = None) -> Flask:
    """The service, set up from the environment unless settings are given."""
    settings = settings or _vetted(Settings.from_environment(os.environ))
    app = Flask(__name__, static_folder=None)
    # Merging would answer `//` with a redirect.
    app.url_map.merge_slashes = False
    engine = app.extensions["dicereferee"] = new_engine(open_store(settings), settings)
    app.extensions["resources"] = RESOURCES
    add_routes(app, RESOURCES, engine)
    rate_limit = RateLimit(settings.rate_limit, open_counters(settings).count) if settings.rate_limit else None
    add_socket(app, engine, rate_limit)
    app.register_blueprint(pages)
    app.register_blueprint(downloads)
    app.register_error_handler(Exception, problem_reply)
    allow_origins(app, settings.cors_origins)
    compress_what_is_not_secret(app)
    if rate_limit:
        limit_rates(app, settings, rate_limit)
    app.wsgi_app = Monitored(app.wsgi_app)  # type: ignore[method-assign]
    return app


def _vetted(settings: Settings) -> Settings:
    """`dicereferee serve` has its own check. A store that is down is no reason to hold back the stateless routes."""
    with closing(open_store(settings)) as store, suppress(StoreDown):
        for warning in vet(store, settings):
            logging.getLogger(__name__).warning(warning)
    return settings
