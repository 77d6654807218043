"""The file of a match's records. A game is in it as soon as it is over, whatever happens next."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.arena import Match, Outcome
from bluffhouse.refusal import Refused


class _Note(Struct):
    """What a match adds to a record, so that it can be taken up again."""

    match: dict[str, Any]
    outcome: Outcome


class _Line(Struct):
    arena: _Note


class Logbook:
    """Nothing that the file held is touched until a game has finished."""

    def __init__(self, path: Path, match: Match, resume: bool) -> None:
        self._path = path
        # All that decides what game each number stands for.
        self._setup = msgspec.json.decode(msgspec.json.encode(match))
        del self._setup["games"], self._setup["transcripts"]
        self.earlier: list[Outcome] = []
        self._kept_bytes: int | None = 0
        if resume and path.is_file():
            self._read()
        self._numbers = [outcome.number for outcome in self.earlier]
        self._file = path.open("ab")

    def _read(self) -> None:
        kept = 0
        with self._path.open("rb") as lines:
            for at, line in enumerate(lines, 1):
                # A crash may have cut the last one short. That game is played again.
                if not line.endswith(b"\n") and self.earlier:
                    break
                self.earlier.append(self._outcome(line, f"{self._path}, line {at},"))
                kept += len(line)
        if len({outcome.number for outcome in self.earlier}) < len(self.earlier):
            raise Refused("bad_record", f"{self._path} holds a game twice.")
        self._kept_bytes = kept

    def _outcome(self, line: bytes, place: str) -> Outcome:
        try:
            note = msgspec.json.decode(line, type=_Line).arena
        except ValueError:
            note = None
        if not note or not line.endswith(b"\n"):
            raise Refused("bad_record", f"{place} is not a game from an arena or a league.")
        for name, value in self._setup.items():
            if (other := note.match.get(name)) != value:
                raise Refused("bad_record", f"{place} was played with {name} {other}, not {value}.")
        return note.outcome

    def add(self, outcome: Outcome) -> None:
        assert outcome.record
        if self._kept_bytes is not None and self._path.is_file():
            self._file.truncate(self._kept_bytes)
        self._kept_bytes = None
        note = msgspec.json.encode(_Note(self._setup, replace(outcome, record=None)))
        self._file.write(b'%b,"arena":%b}\n' % (outcome.record.to_json()[:-1], note))
        self._file.flush()
        self._numbers.append(outcome.number)

    def close(self) -> None:
        """Puts the games in order, so that the file is the same on any number of processes."""
        self._file.close()
        if self._numbers == sorted(self._numbers) or not self._path.is_file():
            return
        path = self._path.resolve()
        copy = path.with_name(f"{path.name}.sorting")
        # With no room for a copy, they are all there still.
        with suppress(OSError):
            try:
                with path.open("rb") as lines, copy.open("wb") as written:
                    in_order = sorted((it for it in lines if it.endswith(b"\n")), key=_number)
                    written.writelines(in_order)
                shutil.copymode(path, copy)
                copy.replace(path)
            finally:
                copy.unlink(missing_ok=True)


def _number(line: bytes) -> int:
    return msgspec.json.decode(line, type=_Line).arena.outcome.number
