"""The `dicereferee` command."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from dicereferee import __version__
from dicereferee.rules.value import Refusal
from dicereferee.serving.server import CannotStart, serve
from dicereferee.settings import BadSetting, Settings
from dicereferee.store.interface import StoreDown

# argparse has 2.
WITHHELD_STATUS = 3


def main() -> None:
    arguments = _parser().parse_args()
    if arguments.command == "openapi":
        _print_openapi()
        return
    if arguments.command == "verify":
        _verify(arguments)
        return
    try:
        settings = Settings.from_environment(os.environ)
        if arguments.command == "campaigns":
            _campaigns(settings, arguments)
        else:
            serve(settings, arguments.host, arguments.port, arguments.workers)
    except (BadSetting, CannotStart, Refusal, StoreDown) as error:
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
    campaigns = commands.add_parser("campaigns", help="list the store's campaigns, with the server's own settings")
    inviting = campaigns.add_subparsers(dest="action").add_parser("invite", help="invite a GM who has lost every token")
    inviting.add_argument("campaign_id")
    verifier = commands.add_parser("verify", help="check the dice of a provable game")
    verifier.add_argument("proof", type=Path, help="a file with the reply of /proof")
    verifier.add_argument("played", type=Path, nargs="+", help="the reply of /rounds, or each page of /log in order")
    verifier.add_argument("--root", required=True, help="the proof_root that you saw before giving your entropy")
    verifier.add_argument("--entropy", required=True, help="the string that you gave")
    verifier.add_argument(
        "--seals", type=_seals, required=True, help="the proof_seals that you saw then, separated by commas"
    )
    verifier.add_argument(
        "--view",
        type=Path,
        action="append",
        required=True,
        help="a view that you saved: give the finished game's, and as many earlier ones as you have",
    )
    verifier.add_argument(
        "--saw", type=_roll_seen, action="append", default=[], help="your own hidden dice: 4=1,6,6,2 for roll 4"
    )
    return parser


def _campaigns(settings: Settings, arguments: argparse.Namespace) -> None:
    # Imported here, because `serve` must not load the games before gevent has patched its workers.
    from dicereferee.games import new_engine
    from dicereferee.games.campaign import recovery
    from dicereferee.store import open_store

    with closing(new_engine(open_store(settings), settings)) as engine:
        if arguments.action == "invite":
            print(recovery.invitation(engine, arguments.campaign_id))
        else:
            print(*recovery.listing(engine), sep="\n")


def _verify(arguments: argparse.Namespace) -> None:
    # Imported here, because `serve` must not load the games before gevent has patched its workers.
    from dicereferee.verify.checks import Kept, Withheld, verify
    from dicereferee.verify.records import NotProved

    kept = Kept(arguments.root, arguments.entropy, arguments.seals, arguments.view, dict(arguments.saw))
    try:
        print(verify(arguments.proof, arguments.played, kept))
    except NotProved as error:
        print(f"NOT PROVED. {error}", file=sys.stderr)
        sys.exit(WITHHELD_STATUS if isinstance(error, Withheld) else 1)


def _seals(text: str) -> list[str]:
    if not re.fullmatch("[0-9a-f]{64}(,[0-9a-f]{64})*", text):
        raise argparse.ArgumentTypeError("must be seals of 64 hex digits, separated by commas")
    return text.split(",")


def _roll_seen(text: str) -> tuple[int, tuple[int, ...]]:
    if not re.fullmatch("[0-9]{1,4}=[1-6](,[1-6])*", text):
        raise argparse.ArgumentTypeError("must be a roll's number and its faces, as in 4=1,6,6,2")
    number, _, faces = text.partition("=")
    return int(number), tuple(map(int, faces.split(",")))


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _print_openapi() -> None:
    # Imported here, because `serve` must not load the app before gevent has patched its workers.
    from dicereferee.api.http.spec import as_yaml
    from dicereferee.app import RESOURCES

    sys.stdout.buffer.write(as_yaml(RESOURCES))
