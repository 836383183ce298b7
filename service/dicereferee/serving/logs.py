"""Logs: one JSON object a line, on standard error."""

import logging
import os
import sys
from datetime import UTC, datetime
from typing import Any

import msgspec

_FIELDS = ("request_id", "transport", "method", "route", "status", "problem", "milliseconds")


class JsonLines(logging.Handler):
    def handle(self, record: logging.LogRecord) -> bool:
        # With no lock, since a line is one write.
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        for name in _FIELDS:
            if (value := record.__dict__.get(name)) is not None:
                line[name] = value
        if record.exc_info:
            line["traceback"] = logging.Formatter().formatException(record.exc_info)
        try:
            os.write(sys.stderr.fileno(), msgspec.json.encode(line) + b"\n")
        except Exception:
            self.handleError(record)
        return True


def log_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "handlers": {"stderr": {"()": JsonLines}},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"dicereferee": {"level": level.upper()}},
    }
