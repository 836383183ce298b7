"""What a client may send on the socket, and what it is sent."""

import re
from typing import Annotated, Any

import msgspec
from marshmallow import ValidationError
from msgspec import Meta

from dicereferee.api.http.fields import LARGEST_INTEGER, did_you_mean
from dicereferee.api.http.reading import MOST_BYTES, too_large
from dicereferee.rules.value import Value

# What a frame may take beyond the limit on its body.
ENVELOPE_BYTES = 1024

_Id = Annotated[int, Meta(ge=-LARGEST_INTEGER, le=LARGEST_INTEGER)]
_Line = Annotated[str, Meta(max_length=500, pattern=r"^[^\0-\x1f\ud800-\udfff]*\Z")]
_EXPECTED = {
    **dict.fromkeys(("id", "unfollow"), "Must be a whole number of at most 15 digits."),
    **dict.fromkeys(("follow", "token", "api_key"), "Must be one line of at most 500 characters."),
    "post": "Must be a path, like /melee/declare.",
    "ping": "Must be true.",
}


class Post(Value, frozen=True):
    id: _Id
    post: Annotated[str, Meta(max_length=200, pattern=r"^/[!-.0-~][!-~]*\Z")]
    # The operation checks these two, just as it does over HTTP.
    body: Any
    key: object = None
    token: _Line = ""
    # A browser cannot send X-API-Key with the handshake.
    api_key: _Line = ""


class Follow(Value, frozen=True):
    id: _Id
    follow: _Line
    token: _Line = ""
    api_key: _Line = ""


class Unfollow(Value, frozen=True):
    id: _Id
    unfollow: _Id


class Ping(Value, frozen=True):
    """For a browser, which cannot see or send the protocol's own pings."""

    id: _Id
    ping: bool


Request = Post | Follow | Unfollow | Ping
_BY_VERB: dict[str, type[Request]] = {"post": Post, "follow": Follow, "unfollow": Unfollow, "ping": Ping}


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
    found = sent.get("id") if isinstance(sent, dict) else None
    return found if type(found) is int and abs(found) <= LARGEST_INTEGER else None


def read_request(sent: object, size: int) -> Request:
    if size > MOST_BYTES + ENVELOPE_BYTES:
        raise too_large()
    if not isinstance(sent, dict) or len(verbs := sent.keys() & _BY_VERB) != 1:
        raise ValidationError("Send an object with `id`, and exactly one of `post`, `follow`, `unfollow` and `ping`.")
    frame = _BY_VERB[verbs.pop()]
    for name in sent.keys() - frame.__struct_fields__:
        raise ValidationError({name: [f"Unknown field.{did_you_mean(name, frame.__struct_fields__)}"]})
    try:
        return msgspec.convert(sent, frame)
    except msgspec.ValidationError as error:
        # Its message ends with the field.
        name = re.findall(r"\w+", str(error))[-1]
        raise ValidationError({name: [_EXPECTED[name] if name in sent else "This field is required."]}) from None
