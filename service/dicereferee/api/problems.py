"""Every failure becomes an RFC 9457 problem here, and nowhere else."""

import logging
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any

from flask import Flask, Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from dicereferee.api.fields import MOST_ERRORS, NAME_LENGTH, Count, Many, Words
from dicereferee.api.replies import reply
from dicereferee.api.shapes import Reply, nested
from dicereferee.play.errors import (
    BadCredential,
    NoSuchGame,
    NotYourSeat,
    PlayError,
    StoreDown,
    TooManyWaiters,
)
from dicereferee.rules.value import Refusal

CONTENT_TYPE = "application/problem+json"
# Keys of the WSGI environment.
REQUEST_ID = "dicereferee.request_id"
PROBLEM_CODE = "dicereferee.problem"

_log = logging.getLogger(__name__)
_STATUS = {BadCredential: 401, NotYourSeat: 403, NoSuchGame: 404, TooManyWaiters: 429}


class InputErrorSchema(Reply):
    pointer = Words("A JSON Pointer to the field, or to the name of a parameter or header.", required=True)
    detail = Words(required=True)


class ProblemSchema(Reply):
    """An RFC 9457 problem."""

    title = Words("The name of the status.", required=True)
    status = Count(required=True)
    code = Words("Stable: branch on this.", required=True)
    detail = Words("How to mend the request.", required=True)
    errors = Many(nested(InputErrorSchema), f"For a 422: what is wrong where, up to {MOST_ERRORS} faults.")
    request_id = Words("The same as the X-Request-ID header and the server's log line.")


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        headers: dict[str, str] | None = None,
        errors: Sequence[dict[str, str]] = (),
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.errors = status, code, detail, errors
        self.headers = _usual_headers(status) | (headers or {})

    def body(self, request_id: str | None = None) -> dict[str, Any]:
        title = HTTPStatus(self.status).phrase
        body = {"title": title, "status": self.status, "code": self.code, "detail": self.detail}
        extras = {"errors": self.errors, "request_id": request_id}
        return body | {name: value for name, value in extras.items() if value}


def handle_problems(app: Flask) -> None:
    # The second replaces flask-smorest's handler.
    app.register_error_handler(Exception, _respond)
    app.register_error_handler(HTTPException, _respond)


def _respond(error: Exception) -> Response:
    problem = _as_problem(error)
    request.environ[PROBLEM_CODE] = problem.code
    response = reply(problem.body(request.environ.get(REQUEST_ID)), problem.status, CONTENT_TYPE)
    response.headers.update(problem.headers)
    return response


def _as_problem(error: Exception) -> Problem:
    context = {"request_id": request.environ.get(REQUEST_ID)}
    match error:
        case Problem():
            return error
        case Refusal():
            return Problem(409, error.code, error.detail)
        case PlayError():
            return Problem(_STATUS[type(error)], error.code, error.detail)
        case ValidationError():
            return _invalid(error)
        case StoreDown():
            _log.warning("The store failed. %s", error, extra=context)
            detail = "The store is down or full, so the outcome is unknown. Retry with the same Idempotency-Key."
            return Problem(503, "store_unavailable", detail)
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
    errors = list(islice(_faults(error.messages, ""), MOST_ERRORS))
    more = " See `errors` for the other faults." if len(errors) > 1 else ""
    detail = f"{errors[0]['pointer'] or 'The body'}: {errors[0]['detail']}{more}"
    return Problem(422, "invalid_request", detail, errors=errors)


def _faults(messages: Any, pointer: str) -> Iterator[dict[str, str]]:
    if not isinstance(messages, dict):
        yield from ({"pointer": pointer, "detail": message} for message in messages)
        return
    for key, inner in messages.items():
        # The key may be the caller's: of any length, and not even valid Unicode.
        step = str(key)[:NAME_LENGTH].encode(errors="replace").decode()
        yield from _faults(inner, f"{pointer}/{step.replace('~', '~0').replace('/', '~1')}")
