"""How long `bluffhouse --help` takes, and the server with 100,000 finished games stored.

python -m benchmarks.startup
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import uvloop

from benchmarks.load import serving
from bluffhouse import Move, Record, choose, load_bot, new_game
from bluffhouse.store.sqlite_file import FILE_NAME, connect
from bluffhouse.table.codes import new_secret

GAMES, RUNS = 100_000, 7


def a_record(rng: Random) -> bytes:
    game, bot = new_game("sifter"), load_bot("regular")
    moves: list[Move] = []
    while not game.over:
        seats = game.to_move
        moves.append(choose(bot, game.view(seats[0]), rng) if seats else game.draw(rng.randrange))
        game = game.apply(moves[-1])
    return Record(game="sifter", players=game.players, moves=tuple(moves)).to_json()


def fill(folder: Path) -> None:
    rng = Random(0)
    record = a_record(rng)
    with closing(connect(folder / FILE_NAME)) as db, db:
        db.execute("BEGIN")
        rows = ((new_secret(rng), time.time(), record) for _ in range(GAMES))
        db.executemany("INSERT INTO games VALUES (?, ?, ?)", rows)


async def time_to_first_table(folder: Path) -> float:
    start = time.perf_counter()
    async with serving(folder) as server:
        await server.post("/api/tables", game="cards")
        return time.perf_counter() - start


def time_help() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "bluffhouse", "--help"], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print(f"--help: {median(time_help() for _ in range(RUNS)):.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        fill(folder)
        megabytes = (folder / FILE_NAME).stat().st_size / 1e6
        seconds = median(uvloop.run(time_to_first_table(folder)) for _ in range(RUNS))
        print(f"To the first table, with {GAMES:,} games ({megabytes:,.0f} MB): {seconds:.2f} s")


if __name__ == "__main__":
    main()
