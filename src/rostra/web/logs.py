"""The server's log: one line for each record, as JSON or as text, and never a token."""

import json
import logging
import re
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, Final

from rostra.hosting.table import MATCH_ID

_METHODS: Final = frozenset({"GET", "POST", "HEAD", "OPTIONS"})
_BUILT_IN: Final = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# Tokens are at least 32 random characters, so they mix the cases as no name in a traceback does.
_TOKEN: Final = re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])(?=[\w-]*[a-z])[\w-]{32,}", re.ASCII)
_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def place_of(scope: Mapping[str, Any]) -> dict[str, Any]:
    """A request by its route's pattern, since its path may hold a token."""
    method = scope["method"] if scope["method"] in _METHODS else "other"
    place = {"method": method, "route": scope.get("path_template", "none")}
    match_id = scope.get("path_params", {}).get("match_id", "")
    return place | {"match": match_id} if MATCH_ID.fullmatch(match_id) else place


def _hidden(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    return _TOKEN.sub("[token]", str(value))


class JsonLines(logging.Formatter):
    def fields(self, record: logging.LogRecord) -> dict[str, Any]:
        """Whatever was given as `extra` is a field of its own."""
        when = datetime.fromtimestamp(record.created, UTC)
        told = {"message": record.getMessage()}
        told |= {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        if record.exc_info:
            told["traceback"] = self.formatException(record.exc_info)
        return {
            "time": when.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            **{name: _hidden(value) for name, value in told.items()},
        }

    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.fields(record))


class TextLines(JsonLines):
    def format(self, record: logging.LogRecord) -> str:
        fields = self.fields(record)
        del fields["logger"]
        traceback = fields.pop("traceback", "").splitlines()
        head = [fields.pop(name) for name in ("time", "level", "message")]
        line = " ".join([*head, *(f"{name}={value}" for name, value in fields.items())])
        return "\n  ".join(_CONTROL.sub(" ", each) for each in (line, *traceback))


def keep_log(level: str, form: str | None) -> None:
    """On standard error. Without a `form`, a terminal gets text."""
    as_text = form == "text" or (form is None and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(TextLines() if as_text else JsonLines())
    # Libraries say too much below a warning, and some of it holds addresses with secrets.
    logging.basicConfig(level="ERROR" if level == "error" else "WARNING", handlers=[handler])
    logging.getLogger("rostra").setLevel(level.upper())
    logging.captureWarnings(True)
