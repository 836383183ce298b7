"""Reading a request's body and query string, and refusing what cannot be read."""

import json
import re
from collections.abc import Mapping
from typing import Any, NoReturn

import gevent
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import ValidationError
from werkzeug.exceptions import ClientDisconnected

from dicereferee.api.http.fields import Flag, Many, Text, WholeNumber
from dicereferee.api.http.problems import Problem
from dicereferee.api.http.shapes import Shape

MOST_BYTES = 256 * 1024
# No usual body can have so many, nor can a campaign's export.
MOST_VALUES = 500_000
# Any other list in a query is given by repeating its parameter.
COMMA_LISTS = ("exclude",)


def read_body(request: Request, seconds: float, most_bytes: int) -> Any:
    media_type = request.environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if media_type != "application/json":
        raise Problem(415, "unsupported_media_type", "Send the header `Content-Type: application/json`.")
    if len(raw := _receive(request, seconds, most_bytes)) > MOST_BYTES:
        _check_values(raw)
    return read_json(raw)


def read_query(request: Request, shape: Shape[Any]) -> object:
    query = {}
    for name, texts in request.args.lists() if request.query_string else ():
        field = shape.fields.get(name)
        if len(texts) > 1 and field and not isinstance(field, Many):
            raise ValidationError({name: ["Give this parameter once."]})
        query[name] = _as_list(name, texts) if isinstance(field, Many) else _as_json(texts[0], field)
    return shape.load(query)


def read_headers(request: Request, wanted: Mapping[str, Text]) -> dict[str, str]:
    sent = {name: request.environ.get(f"HTTP_{name.upper().replace('-', '_')}") for name in wanted}
    return {name: read_named(name, wanted[name], text) for name, text in sent.items() if text is not None}


def read_named(name: str, field: Text, value: object) -> str:
    try:
        return str(field.deserialize(value))
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None


def _as_list(name: str, texts: list[str]) -> list[str]:
    return [part.strip() for text in texts if text for part in (text.split(",") if name in COMMA_LISTS else [text])]


def _as_json(text: str, field: object) -> object:
    """The value that a query parameter stands for."""
    match field:
        case WholeNumber() if re.fullmatch("-?[0-9]{1,18}", text):
            return int(text)
        case Flag() if text in ("true", "false"):
            return text == "true"
    return text


def _receive(request: Request, seconds: float, most_bytes: int) -> bytes:
    length, stream = request.content_length, request.stream
    if length is not None and length > most_bytes:
        raise too_large(most_bytes)
    raw = bytearray()
    try:
        with gevent.Timeout(seconds, TimeoutError):
            # A chunked body states no length: one byte past the limit tells too large from cut short.
            wanted = most_bytes + 1 if length is None else length
            while len(raw) < wanted and (chunk := stream.read(wanted - len(raw))):
                raw += chunk
    except TimeoutError:
        raise Problem(408, "request_timeout", f"Send the whole body within {seconds} seconds.") from None
    except (OSError, ClientDisconnected, ParseException):
        raise _not_json("it was cut short, or its chunks are malformed") from None
    if len(raw) > most_bytes:
        raise too_large(most_bytes)
    if length and len(raw) < length:
        raise _not_json("it is shorter than its Content-Length")
    return bytes(raw)


def _check_values(raw: bytes) -> None:
    """Parsing cannot pause, and takes its time by the value and not by the byte."""
    pieces = raw.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 4 * MOST_VALUES)
    between_strings = b"".join(pieces[::2])
    if sum(map(between_strings.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise Problem(413, "body_too_large", f"Send at most {MOST_VALUES:,} values.")


def read_json(raw: bytes) -> Any:
    try:
        return json.loads(raw, object_pairs_hook=_object, parse_constant=_constant)
    except UnicodeDecodeError:
        raise _not_json("it is not encoded as UTF-8") from None
    except json.JSONDecodeError as error:
        where = f"{error.msg}, at line {error.lineno} column {error.colno}"
        raise _not_json(where if error.doc.strip() else "it is empty") from None
    except RecursionError:
        raise _not_json("it is nested too deeply") from None
    except ValueError:
        raise _not_json("a number in it has thousands of digits") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = next(name for name, _ in pairs if fields.pop(name, pairs) is pairs)
        raise _not_json(f"an object in it has {repeated[:40]!a} twice")
    return fields


def _constant(name: str) -> NoReturn:
    raise _not_json(f"{name} is not a JSON number")


def _not_json(reason: str) -> Problem:
    return Problem(400, "invalid_json", f"The body cannot be read as JSON: {reason}.")


def too_large(most_bytes: int = MOST_BYTES) -> Problem:
    return Problem(413, "body_too_large", f"Send at most {most_bytes // 1024:,} KiB.")
