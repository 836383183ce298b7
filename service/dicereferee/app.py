"""The WSGI factory."""

import os
import re
from typing import Any

from flask import Flask, Response, request
from flask_cors import CORS

from dicereferee.api import (
    camp,
    combat,
    encounter_moves,
    encounters,
    equipment,
    market,
    melee,
    npcs,
    odds,
    ranged,
    rolls,
    service,
    spells,
)
from dicereferee.api.monitoring import Monitored
from dicereferee.api.pages import pages
from dicereferee.api.problems import handle_problems
from dicereferee.api.rate_limits import limit_rates
from dicereferee.api.spec import register_routes
from dicereferee.play.venue import Venue
from dicereferee.settings import Settings
from dicereferee.store import open_counters, open_store

RESOURCES = (
    melee,
    ranged,
    npcs,
    rolls,
    combat,
    spells,
    market,
    equipment,
    camp,
    encounters,
    encounter_moves,
    odds,
    service,
)


def create_app(settings: Settings | None = None) -> Flask:
    """The service, set up from the environment unless settings are given."""
    settings = settings or Settings.from_environment(os.environ)
    app = Flask(__name__, static_folder=None)
    # Merging would answer `//` with a redirect.
    app.url_map.merge_slashes = False
    app.extensions["dicereferee"] = Venue(open_store(settings), settings)
    register_routes(app, [module.routes for module in RESOURCES])
    app.register_blueprint(pages)
    handle_problems(app)
    _allow_origins(app, settings.cors_origins)
    if settings.rate_limit:
        limit_rates(app, settings, open_counters(settings).count)
    app.wsgi_app = Monitored(app.wsgi_app)  # type: ignore[method-assign]
    return app


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    anyone = "*" in origins
    CORS(
        app,
        # Escaped, since Flask-Cors guesses whether a string is a pattern.
        origins="*" if anyone else [re.compile(rf"{re.escape(origin)}\Z") for origin in origins],
        send_wildcard=anyone,
        expose_headers=["ETag", "Retry-After", "WWW-Authenticate", "X-Request-ID"],
        max_age=7200,
    )
    add_headers = app.after_request_funcs[None].pop()

    @app.after_request
    def only_for_browsers(response: Response) -> Any:
        # Bots and apps send no Origin, and are spared the work unless a cache might pass their reply on.
        spared = "HTTP_ORIGIN" not in request.environ and response.headers.get("Cache-Control") == "no-store"
        return response if spared else add_headers(response)
