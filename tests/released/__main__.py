"""Pins this version as a release: `python -m tests.released 0.2.0`.

Add a `browser.json` to the new folder by hand, with what the pages store.
"""

import json
import sys
from pathlib import Path

from tests.released.evening import Evening, packed
from tests.released.surface import SURFACES


def write(path, lines):
    with path.open("x") as file:
        file.writelines(f"{line}\n" for line in lines)


folder = Path(__file__).parent / sys.argv[1]
folder.mkdir(exist_ok=True)
for name, facts in SURFACES.items():
    write(folder / f"{name}.txt", sorted(set(facts())))
for game in ("cards", "sifter"):
    evening = Evening(game)
    write(folder / f"{game}-frames.jsonl", map(json.dumps, packed(evening.steps)))
    write(folder / f"{game}-records.jsonl", map(json.dumps, evening.records))
