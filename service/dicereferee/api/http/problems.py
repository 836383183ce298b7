"""Every failure becomes an RFC 9457 problem here, and nowhere else."""

import logging
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, ClassVar

from flask import Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from dicereferee.api.http.fields import MOST_ERRORS, NAME_LENGTH
from dicereferee.api.http.replies import reply
from dicereferee.api.http.statuses import TITLES
from dicereferee.engine.errors import BadCredential, NoSuchGame, NotYourSeat, StoreDown, StoreUnfit, TooManyWaiters
from dicereferee.rules.value import Refusal, Value, about

CONTENT_TYPE = "application/problem+json"
# Keys of the WSGI environment.
REQUEST_ID = "dicereferee.request_id"
PROBLEM_CODE = "dicereferee.problem"

_log = logging.getLogger(__name__)
# Any other refusal is the rules' own: 409.
_STATUS: dict[type[Refusal], int] = {BadCredential: 401, NotYourSeat: 403, NoSuchGame: 404, TooManyWaiters: 429}


class InputError(Value, frozen=True):
    pointer: Annotated[str, about("A JSON Pointer to the field, or to the name of a parameter or header.")]
    detail: str


class ProblemBody(Value, frozen=True):
    """An RFC 9457 problem."""

    schema_name: ClassVar = "Problem"

    title: Annotated[str, about("The name of the status.")]
    status: int
    code: Annotated[str, about("Stable: branch on this.")]
    detail: Annotated[str, about("How to mend the request.")]
    errors: Annotated[
        tuple[InputError, ...], about(f"For a 422: what is wrong where, up to {MOST_ERRORS} faults.")
    ] = ()
    request_id: Annotated[str | None, about("The same as the X-Request-ID header and the server's log line.")] = None


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        headers: dict[str, str] | None = None,
        errors: tuple[InputError, ...] = (),
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.errors = status, code, detail, errors
        self.headers = _usual_headers(status) | (headers or {})

    def body(self, request_id: str | None = None) -> ProblemBody:
        return ProblemBody(TITLES[self.status], self.status, self.code, self.detail, self.errors, request_id)


def problem_reply(error: Exception) -> Response:
    problem = as_problem(error, request.environ.get(REQUEST_ID))
    request.environ[PROBLEM_CODE] = problem.code
    response = reply(problem.body(request.environ.get(REQUEST_ID)), problem.status, CONTENT_TYPE)
    response.headers.update(problem.headers)
    return response


def as_problem(error: Exception, request_id: str | None) -> Problem:
    context = {"request_id": request_id}
    match error:
        case Problem():
            return error
        case Refusal():
            return Problem(_STATUS.get(type(error), 409), error.code, error.detail)
        case ValidationError():
            return _invalid(error)
        case StoreDown():
            _log.warning("The store failed. %s", error, extra=context)
            detail = "The store is down or full, so the outcome is unknown. Retry with the same Idempotency-Key."
            return Problem(503, "store_unavailable", f"{detail} {error}" if isinstance(error, StoreUnfit) else detail)
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            return Problem(405, "method_not_allowed", f"This path takes {allowed}.", {"Allow": allowed})
        case HTTPException(code=404):
            return Problem(404, "not_found", "Nothing is at this path. Check the id, or see /docs.")
        case HTTPException(code=int(status)) if status < 500:
            return Problem(status, error.name.lower().replace(" ", "_"), error.description or error.name)
    _log.error("A request failed.", exc_info=error, extra=context)
    return Problem(500, "internal_error", "The fault is the server's. Please report it, with `request_id`.")


def _usual_headers(status: int) -> dict[str, str]:
    if status == 401:
        return {"WWW-Authenticate": "Bearer"}
    return {"Retry-After": "1"} if status in (429, 503) else {}


def _invalid(error: ValidationError) -> Problem:
    errors = tuple(islice(_faults(error.messages, ""), MOST_ERRORS))
    more = " See `errors` for the other faults." if len(errors) > 1 else ""
    detail = f"{errors[0].pointer or 'The body'}: {errors[0].detail}{more}"
    return Problem(422, "invalid_request", detail, errors=errors)


def _faults(messages: Any, pointer: str) -> Iterator[InputError]:
    if not isinstance(messages, dict):
        yield InputError(pointer, messages[0])
        return
    for key, inner in messages.items():
        # The key may be the caller's: of any length, and not even valid Unicode.
        step = str(key)[:NAME_LENGTH].encode(errors="replace").decode()
        yield from _faults(inner, f"{pointer}/{step.replace('~', '~0').replace('/', '~1')}")
