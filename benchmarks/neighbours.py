"""What each pest costs another table, on a server of its own on loopback. Linux only.

Moves alternate between that server and a twin with no pest, so other work slows both alike.

python -m benchmarks.neighbours [PEST ...] [--seconds 5] [--from-here]
"""

import argparse
import multiprocessing
import os
import resource
import tempfile
import time
from contextlib import ExitStack, closing
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

from benchmarks.load import percentile_ms
from benchmarks.pests import ADDRESS, LONG_GAMES, PESTS, Pest
from tests.server.long_games import keep, slowest_game
from tests.serving import PATIENCE, Server, quickest_move

MOVES_APART_SECONDS = 0.01


def pester(name: str, port: int, headers: dict[str, str], begun: Event) -> None:
    async def run() -> None:
        url, unlimited = f"http://127.0.0.1:{port}", aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(url, connector=unlimited, headers=headers) as http:
            await PESTS[name](Pest(http, port, begun.set))

    # A real pest has a machine of its own.
    os.nice(5)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    uvloop.run(run())


class Neighbour:
    """Plays one bot, and times each move's ack and the bot's answer to it."""

    def __init__(self, server: Any) -> None:
        _, (self._host,) = server.start_game(people=1, players=2)
        self.acks: list[float] = []
        self.answers: list[float] = []

    def move(self) -> None:
        host = self._host
        if (view := host.sync())["phase"] == "over":
            host.ask("salt", commitment=view["commitment"], salt="00" * 16)
            host.ask("start")
        elif view["can"]:
            sent = time.perf_counter()
            host.move(**quickest_move(view), turn=view["turn"])
            self.acks.append(time.perf_counter() - sent)
            host.receive()
            if not host.view["can"] and host.view["phase"] != "over":
                host.until_view(lambda view: view["can"] or view["phase"] == "over")
                self.answers.append(time.perf_counter() - sent)
        host.frames.clear()

    def figures(self) -> list[float]:
        asked = [(self.acks, 50), (self.acks, 95), (self.answers, 50)]
        return [percentile_ms(times, percent) for times, percent in asked]


def resident_mb(server: Any) -> float:
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(name: str, record: bytes, headers: dict[str, str], seconds: float) -> str:
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        flags, few_files = ("--trusted-proxy", "127.0.0.1"), ("prlimit", "--nofile=1024")
        twin, server = (
            cleanup.enter_context(closing(Server(folder / data, *flags, prefix=few_files)))
            for data in ("twin", "pestered")
        )
        keep(server, **{game: record + b" " * n for n, game in enumerate(LONG_GAMES)})
        processes = multiprocessing.get_context("spawn")
        begun = processes.Event()
        pest = processes.Process(target=pester, args=(name, server.port, headers, begun))
        pest.start()
        cleanup.callback(pest.kill)
        assert begun.wait(PATIENCE)
        alone, beside = Neighbour(twin), Neighbour(server)
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            for neighbour in (alone, beside):
                time.sleep(MOVES_APART_SECONDS)
                neighbour.move()
        assert pest.is_alive()
        grown = resident_mb(server) - resident_mb(twin)
    cells = [f"{a} → {b}" for a, b in zip(alone.figures(), beside.figures(), strict=True)]
    return f"| {PESTS[name].__doc__} | {' | '.join(cells)} | {grown:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pests", nargs="*", metavar="PEST", help=", ".join(PESTS))
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--from-here", action="store_true", help="so with no limits by address")
    asked = parser.parse_args()
    if unknown := set(asked.pests) - set(PESTS):
        parser.error(f"there is no pest {unknown.pop()}")
    record, headers = slowest_game(8000), {} if asked.from_here else ADDRESS
    print("| Pest | Median ack, ms | 95th percentile | Median wait for a bot | More memory, MB |")
    for name in asked.pests or PESTS:
        print(measure(name, record, headers, asked.seconds), flush=True)


if __name__ == "__main__":
    main()
