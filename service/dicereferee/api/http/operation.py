"""An operation's contract, stated once: the checks and the spec are both made from it."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any, TypedDict, get_type_hints

from msgspec import Struct

from dicereferee.api.http.access import Access
from dicereferee.api.http.fields import Text
from dicereferee.api.http.shapes import Shape
from dicereferee.engine.engine import Engine

# It takes the loaded body or query if there is one, and then `call` if it has a parameter of that name.
Handler = Callable[..., object]

KEY_HEADER = "Idempotency-Key"
IDEMPOTENCY_KEY = Text(
    "Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for each move, "
    "and keep it as secret as a token.",
    least=16,
    most=255,
    pattern="^[!-~]{16,255}$",
    expected="Must be printable ASCII with no spaces, such as a UUID.",
)


class Call(Struct, frozen=True):
    """A request that has been let in, apart from the value that was loaded from it."""

    engine: Engine
    path: str
    path_parameters: Mapping[str, Any]
    # The body as it was sent.
    body: Mapping[str, Any]
    headers: Mapping[str, str]
    token: str
    api_key: str


class Contract(TypedDict, total=False):
    body: type[Shape[Any]]
    query: type[Shape[Any]]
    example: dict[str, Any]
    # Of the body, if that is not the usual limit.
    most_bytes: int
    # By default 200 with JSON, and for anyone with an API key.
    status: int
    content_type: str
    access: Access
    # Whether it changes a game, and so takes an Idempotency-Key.
    keyed: bool
    cacheable: bool
    # Statuses beyond those that follow from the rest of the contract.
    errors: tuple[int, ...]
    headers: dict[str, Text]
    links: dict[str, Any]
    # By default the handler's own name, docstring and return type.
    name: str
    doc: str
    reply: object


class Operation:
    def __init__(
        self, method: str, path: str, contract: Contract, handler: Handler, wrap_call: Callable[[Call], object]
    ) -> None:
        self.method, self.path, self.contract = method, path, contract
        self.name = contract.get("name", handler.__name__)
        self.doc = inspect.cleandoc(contract.get("doc", handler.__doc__ or ""))
        self.status = contract.get("status", 200)
        self.access = contract.get("access", "key")
        self.content_type = contract.get("content_type", "application/json")
        self.headers = contract.get("headers", {}) | ({KEY_HEADER: IDEMPOTENCY_KEY} if "keyed" in contract else {})
        self.handler = handler
        self._wrap_call = wrap_call if "call" in inspect.signature(handler).parameters else None

    @cached_property
    def shape(self) -> Shape[Any] | None:
        schema = self.contract.get("body") or self.contract.get("query")
        return schema() if schema else None

    @property
    def reply(self) -> Any:
        return self.contract.get("reply") or get_type_hints(self.handler)["return"]

    @property
    def is_of_a_game(self) -> bool:
        return "keyed" in self.contract or self.access not in ("open", "key")

    def perform(self, loaded: object, call: Call) -> object:
        arguments = [loaded] if self.shape else []
        return self.handler(*arguments, self._wrap_call(call)) if self._wrap_call else self.handler(*arguments)


@cache
def as_in_the_spec(rule: str) -> str:
    return re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule)
