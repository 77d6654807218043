"""The sample records in cases/, and the command line as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

CASES = Path(__file__).parent / "cases"
COMMAND = [sys.executable, "-m", "bluffhouse"]


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def bluffhouse(*arguments, stdin=None):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
