"""The replies that a player saved from a provable game. Each has to have exactly its documented shape."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from dicereferee.games.melee.view import MeleeView
from dicereferee.games.skirmish.view import SkirmishView
from dicereferee.rules.pools.melee import Round
from dicereferee.rules.pools.skirmish.state import Entry
from dicereferee.rules.value import Value

T = TypeVar("T")


class NotProved(Exception):
    """What does not add up."""


class _Rounds(Value, frozen=True):
    rounds: list[Round]


class _Page(Value, frozen=True):
    entries: list[Entry]
    next_after: int | None = None


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise NotProved(otherwise)


def read(path: Path, shape: type[T]) -> T:
    saved = _json_in(path)
    try:
        record = msgspec.convert(saved, shape)
    except msgspec.ValidationError as error:
        # The message may quote the service, and so hold anything that a terminal would act on.
        raise NotProved(f"{path} is not as the service documents it: {str(error)!a}.") from None
    # The service never writes a null, nor leaves out what it documents as always there.
    require(json.loads(msgspec.json.encode(record)) == saved, f"{path} is not as the service writes it.")
    return record


def read_view(path: Path) -> MeleeView | SkirmishView:
    saved = _json_in(path)
    return read(path, MeleeView) if isinstance(saved, dict) and "melee_id" in saved else read(path, SkirmishView)


def read_rounds(paths: Sequence[Path]) -> list[Round]:
    return [played for path in paths for played in read(path, _Rounds).rounds]


def read_log(paths: Sequence[Path]) -> list[Entry]:
    pages = [read(path, _Page) for path in paths]
    require(pages[-1].next_after is None, "The log goes on: give all its pages, in order.")
    return [entry for page in pages for entry in page.entries]


def _json_in(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes(), object_pairs_hook=_object)
    except (OSError, ValueError, RecursionError) as error:
        raise NotProved(f"Cannot read {path}: {error}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Programs differ on which of two values counts."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("it has a field twice.")
    return fields
