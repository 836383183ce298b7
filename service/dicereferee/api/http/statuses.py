"""The names of the HTTP statuses. Python renamed three of them in 3.13, and a reply must not depend on that."""

from http import HTTPStatus

TITLES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    422: "Unprocessable Entity",
}
