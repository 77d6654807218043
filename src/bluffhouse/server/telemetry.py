"""Logs and metrics. They hold counts, codes and places in the source, never a secret."""

import json
import logging
import re
import time
import traceback
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError
from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("bluffhouse_tables", "Tables in this server's memory")
SOCKETS = Gauge("bluffhouse_sockets", "Open sockets")
GAMES = Counter("bluffhouse_games", "Games that have ended")
REFUSALS = Counter("bluffhouse_refusals", "Refused requests and frames", ["code"])
STORE_FAILURES = Counter("bluffhouse_store_failures", "Reads and writes that the store failed")
# Only what all may see is timed: a count of every write would give a held challenge away.
WRITE_SECONDS = Histogram(
    "bluffhouse_write_seconds",
    "From the arrival of a change to its being stored",
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)

WARN_EVERY_SECONDS = 60

_logger = logging.getLogger("bluffhouse")
_quiet_until: dict[str, float] = {}


def log(event: str, level: int = logging.INFO, **fields: object) -> None:
    _logger.log(level, event, extra={"fields": fields})


def warn(event: str, **fields: object) -> None:
    """Of something that outsiders can cause at will, so it is not repeated for a while."""
    if (now := time.monotonic()) >= _quiet_until.get(event, now):
        _quiet_until[event] = now + WARN_EVERY_SECONDS
        log(event, logging.WARNING, **fields)


def log_fault(error: BaseException, **fields: object) -> None:
    _logger.error("fault", exc_info=error, extra={"fields": fields})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            # Other libraries' arguments, like any exception's message, could quote a frame.
            "event": re.split(r"[\n(<]", str(record.msg), maxsplit=1)[0].strip(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["stack"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        return json.dumps(line)


def _is_our_business(record: logging.LogRecord) -> bool:
    """Anybody can send broken HTTP. It is answered, and must not fill the log."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | RequestPayloadError)


def log_to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_is_our_business)
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
