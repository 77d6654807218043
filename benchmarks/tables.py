"""Server CPU per move, memory per table, and the time from a move to its fourth view.

python -m benchmarks.tables [--tables 200] [--rate 400] [--runs 5]
                            [--against CHECKOUT]... [--peer COMMAND]...

A checkout is another version of Bluffhouse, with its `.venv`. A peer is a command that measures
another server and prints the same figures as one line of JSON. Runs alternate between this server
and those, and the medians come last.
"""

import argparse
import asyncio
import json
import resource
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any

import uvloop

from benchmarks.load import WARM_UP_MOVES, open_tables, percentile_ms, play, serving

FIGURES = ("cpu_us_per_move", "rss_kb_per_table", "rss_kb_per_table_after_play", "p50_ms", "p99_ms")


async def measure(python: str, count: int, rate: float, seconds: float) -> dict[str, Any]:
    async with serving(python=python) as server:
        # One spare table pays for whatever loads on first use.
        await (await open_tables(server, 1))[0].move()
        empty = server.resident_kb()
        tables = await open_tables(server, count)
        opened = server.resident_kb()
        # Unequal warm-ups leave the tables at every point of a round.
        for step in range(WARM_UP_MOVES):
            await asyncio.gather(*(t.move() for n, t in enumerate(tables) if step >= n % 10))
        cpu = server.cpu_seconds()
        latencies = await play(tables, rate, seconds)
        return {
            "cpu_us_per_move": round((server.cpu_seconds() - cpu) / len(latencies) * 1e6),
            "rss_kb_per_table": round((opened - empty) / count),
            "rss_kb_per_table_after_play": round((server.resident_kb() - empty) / count),
            "rss_base_mb": round(empty / 1024),
            "moves_per_s": round(len(latencies) / seconds),
            "p50_ms": percentile_ms(latencies, 50),
            "p99_ms": percentile_ms(latencies, 99),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--rate", type=float, default=400, help="moves a second, over all tables")
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--against", action="append", default=[], type=Path, metavar="CHECKOUT")
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND")
    asked = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    pythons = {"bluffhouse": sys.executable}
    pythons |= {str(checkout): str(checkout / ".venv/bin/python") for checkout in asked.against}
    runs: dict[str, list[dict[str, Any]]] = {}

    def note(result: dict[str, Any]) -> None:
        print(json.dumps(result), flush=True)
        runs.setdefault(result["peer"], []).append(result)

    for _ in range(asked.runs):
        for name, python in pythons.items():
            figures = uvloop.run(measure(python, asked.tables, asked.rate, asked.seconds))
            note({"peer": name} | figures)
        for peer in asked.peer:
            note(json.loads(subprocess.check_output(shlex.split(peer))))

    print("\nMedians, and Bluffhouse's as a ratio of each peer's:")
    for figure in FIGURES:
        medians = {peer: median(run[figure] for run in each) for peer, each in runs.items()}
        ours = medians.pop("bluffhouse")
        peers = [f"{peer} {value:g} ({ours / value:.2f})" for peer, value in medians.items()]
        print(f"{figure:28} {ours:<8g} {'   '.join(peers)}")


if __name__ == "__main__":
    main()
