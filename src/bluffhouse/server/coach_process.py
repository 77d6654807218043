"""Run as a child of the server: a record on standard input, its review on standard output."""

import os
import sys

import msgspec

from bluffhouse.records import Record

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    from bluffhouse.bots.coach import review

    sys.stdout.buffer.write(msgspec.json.encode(review(Record.from_json(sys.stdin.buffer.read()))))
