"""What each pest costs another table, on a server of its own on loopback. Linux only.

python -m benchmarks.neighbours [PEST ...] [--seconds 5] [--from-here]
"""

import argparse
import multiprocessing
import os
import resource
import tempfile
import time
from contextlib import closing
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

from benchmarks.load import percentile_ms
from benchmarks.pests import ADDRESS, LONG_GAMES, PESTS, Pest
from tests.server.long_games import keep, slowest_game
from tests.server.probes import metrics
from tests.serving import PATIENCE, Server, quickest_move

MOVES_APART_SECONDS = 0.02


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


def play(host: Any, seconds: float) -> tuple[list[float], list[float]]:
    """Against one bot: the times until each move's ack, and until the bot has answered it."""
    acks, answers, end = [], [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        time.sleep(MOVES_APART_SECONDS)
        if (view := host.sync())["phase"] == "over":
            host.ask("salt", commitment=view["commitment"], salt="00" * 16)
            host.ask("start")
        elif view["can"]:
            sent = time.perf_counter()
            host.move(**quickest_move(view), turn=view["turn"])
            acks.append(time.perf_counter() - sent)
            host.receive()
            if not host.view["can"] and host.view["phase"] != "over":
                host.until_view(lambda view: view["can"] or view["phase"] == "over")
                answers.append(time.perf_counter() - sent)
        host.frames.clear()
    return acks, answers


def measure(name: str, record: bytes, headers: dict[str, str], seconds: float) -> str:
    with tempfile.TemporaryDirectory() as folder:
        flags, few_files = ("--trusted-proxy", "127.0.0.1"), ("prlimit", "--nofile=1024")
        with closing(Server(Path(folder) / "data", *flags, prefix=few_files)) as server:
            keep(server, **{game: record + b" " * n for n, game in enumerate(LONG_GAMES)})
            _, (host,) = server.start_game(people=1, players=2)
            play(host, 0.5)
            alone, before = play(host, seconds), metrics(server)
            processes = multiprocessing.get_context("spawn")
            begun = processes.Event()
            pest = processes.Process(target=pester, args=(name, server.port, headers, begun))
            pest.start()
            try:
                assert begun.wait(PATIENCE)
                beside = play(host, seconds)
                assert pest.is_alive()
                pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
            finally:
                pest.kill()
    grown = pages * os.sysconf("SC_PAGE_SIZE") - before["process_resident_memory_bytes"]
    pairs = [(0, 50), (0, 95), (1, 50)]
    cells = [f"{percentile_ms(alone[n], p)} → {percentile_ms(beside[n], p)}" for n, p in pairs]
    return f"| {PESTS[name].__doc__} | {' | '.join(cells)} | {grown / 1e6:.0f} |"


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
