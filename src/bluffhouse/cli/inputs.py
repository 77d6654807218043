"""What the commands that read records share: their arguments, their loop and their exit code."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from bluffhouse.records import Record
from bluffhouse.records.reading import Unreadable, read_objects
from bluffhouse.records.telling import printable
from bluffhouse.refusal import Refused

files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON each.")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value))


def refusal_json(refusal: Refused) -> object:
    return {"refused": {"move": refusal.move, "code": refusal.code, "message": refusal.message}}


def refusal_words(refusal: Refused) -> str:
    return refusal.message if refusal.move is None else f"Move {refusal.move}: {refusal.message}"


def answer_each(
    files: Sequence[str],
    as_json: bool,
    answer: Callable[[Record], None],
    refused_json: Callable[[Refused], object] = refusal_json,
) -> None:
    """Calls `answer` on each record as it arrives. Exits with 1 if any was refused."""
    all_well = True
    for place, fields in _inputs(files):
        try:
            answer(Record.from_dict(fields))
        except Refused as refusal:
            all_well = False
            if as_json:
                echo_json(refused_json(refusal))
            else:
                click.echo(printable(f"{place}: {refusal_words(refusal)}"))
    if not all_well:
        sys.exit(1)


def _inputs(files: Sequence[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    for file in files:
        name = "standard input" if file == "-" else file
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                found = False
                # read1 returns what has come, so a program can wait for each answer.
                for line, fields in read_objects(iter(lambda: source.read1(1 << 20), b"")):  # type: ignore[union-attr]
                    found = True
                    yield f"{name}, line {line}", fields
                if not found:
                    raise Unreadable("there is no record in it")
        except (OSError, Unreadable) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise click.ClickException(printable(f"{name}: {cause}")) from None
