"""The `dicereferee` command."""

import argparse
import os
import sys
from collections.abc import Callable

from dicereferee import __version__
from dicereferee.serving.server import CannotStart, serve
from dicereferee.settings import BadSetting, Settings


def main() -> None:
    arguments = _parser().parse_args()
    if arguments.command == "openapi":
        _print_openapi()
        return
    try:
        serve(Settings.from_environment(os.environ), arguments.host, arguments.port, arguments.workers)
    except (BadSetting, CannotStart) as error:
        sys.exit(f"dicereferee: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="dicereferee", description="Tabletop RPG rules as a REST API.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    server = commands.add_parser(
        "serve",
        help="run the service",
        epilog="Games are kept in Redis if REDIS_URL is set, and otherwise in SQLite in your data folder.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    server.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    server.add_argument("--port", type=_between(0, 65535), default=8000, help="0 takes any free port")
    server.add_argument("--workers", type=_between(1, 256), default=2, help="processes: one a core is enough")
    commands.add_parser("openapi", help="print the OpenAPI document")
    return parser


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _print_openapi() -> None:
    # Imported here, because `serve` must not load the app before gevent has patched its workers.
    from dicereferee.api.http.spec import openapi_yaml
    from dicereferee.app import create_app

    sys.stdout.buffer.write(openapi_yaml(create_app(Settings())).encode())
