"""What a client may send on the socket, and what it is sent."""

from typing import Annotated, Any

from marshmallow import ValidationError, fields

from dicereferee.api.http.fields import LARGEST_INTEGER, Flag, Text, Whole
from dicereferee.api.http.reading import MOST_BYTES, too_large
from dicereferee.api.http.shapes import shape_of
from dicereferee.rules.value import Value

# What a frame may take beyond the limit on its body.
ENVELOPE_BYTES = 1024

_ID = Whole(-LARGEST_INTEGER, LARGEST_INTEGER)
_Id = Annotated[int, _ID]
_Secret = Annotated[str, Text(least=0, most=500)]


class Post(Value, frozen=True):
    id: _Id
    post: Annotated[str, Text(most=200, pattern="^/[!-.0-~][!-~]*$", expected="Must be a path, like /melee/declare.")]
    # The operation checks these two, just as it does over HTTP.
    body: Annotated[Any, fields.Raw(allow_none=True, error_messages={"required": "This field is required."})]
    key: Annotated[object, fields.Raw()] = None
    token: _Secret = ""
    # A browser cannot send X-API-Key with the handshake.
    api_key: _Secret = ""


class Follow(Value, frozen=True):
    id: _Id
    follow: Annotated[str, Text()]
    token: _Secret = ""
    api_key: _Secret = ""


class Unfollow(Value, frozen=True):
    id: _Id
    unfollow: _Id


class Ping(Value, frozen=True):
    """For a browser, which cannot see or send the protocol's own pings."""

    id: _Id
    ping: Annotated[bool, Flag()]


Request = Post | Follow | Unfollow | Ping
_SHAPES = {frame.__name__.lower(): shape_of(frame)() for frame in (Post, Follow, Unfollow, Ping)}


class Answer(Value, frozen=True, kw_only=True):
    # Absent if the frame had none that could be read.
    id: int | None = None
    status: int
    body: object = None
    # In seconds, where HTTP would send Retry-After.
    retry_after: int | None = None


class News(Value, frozen=True):
    id: int
    view: object = None
    ended: str | None = None


def id_in(sent: object) -> int | None:
    try:
        return _ID.deserialize(sent["id"]) if isinstance(sent, dict) and "id" in sent else None
    except ValidationError:
        return None


def read_request(sent: object, size: int) -> Request:
    if size > MOST_BYTES + ENVELOPE_BYTES:
        raise too_large()
    verbs = [verb for verb in _SHAPES if isinstance(sent, dict) and verb in sent]
    if len(verbs) != 1:
        raise ValidationError("Send an object with `id`, and exactly one of `post`, `follow`, `unfollow` and `ping`.")
    request: Request = _SHAPES[verbs[0]].load(sent)
    return request
