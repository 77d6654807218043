"""How late people's timers run, alone and while bots think without rest at other tables.

python -m benchmarks.busy_bots [--tables 200] [--bot shark]
"""

import argparse
import asyncio
import time

import uvloop

from benchmarks.load import SEATS, Server, Table, open_tables, percentile_ms, read_frame, serving

PEOPLES_TABLES = 20
# Long enough for the strong window, which is the timer that is watched, to close in each turn.
SECONDS_PER_TURN = 3.3


async def bots_play(server: Server, bot: str, started: asyncio.Barrier) -> None:
    """A table of bots alone, whose host asks for a rematch as soon as a game is over."""
    made = await server.post("/api/tables", game="sifter", pace="instant")
    async with server.http.ws_connect(f"/api/tables/{made['code']}/socket") as socket:
        await socket.send_json({"type": "hello", "token": made["token"]})
        for _ in range(SEATS):
            await socket.send_json({"type": "add_bot", "bot": bot})
        await started.wait()
        await socket.send_json({"type": "start"})
        async for message in socket:
            if read_frame(message.data).phase == "over":
                await socket.send_json({"type": "start"})


async def report(label: str, server: Server, seconds: float) -> None:
    tables, latencies = await open_tables(server, PEOPLES_TABLES), []
    start, cpu = time.perf_counter(), server.cpu_seconds()

    async def play(table: Table, offset: float) -> None:
        await asyncio.sleep(offset)
        while time.perf_counter() < start + seconds:
            latencies.append(await table.move())
            await asyncio.sleep(0 if table.voting else SECONDS_PER_TURN)

    await asyncio.gather(
        *(play(t, n * SECONDS_PER_TURN / len(tables)) for n, t in enumerate(tables))
    )
    late = [each for table in tables for each in table.timer_lateness]
    busy = (server.cpu_seconds() - cpu) / (time.perf_counter() - start)
    print(
        f"{label}: {len(late)} timers late by p50 {percentile_ms(late, 50)} ms, "
        f"p99 {percentile_ms(late, 99)} ms; moves p99 {percentile_ms(latencies, 99)} ms; "
        f"server CPU {busy:.0%}"
    )


async def measure(count: int, bot: str, seconds: float) -> None:
    async with serving() as server:
        await report("alone", server, seconds)
    async with serving() as server:
        started = asyncio.Barrier(count + 1)
        bots = [asyncio.create_task(bots_play(server, bot, started)) for _ in range(count)]
        await started.wait()
        await report(f"beside {count} tables of {bot}", server, seconds)
        for table in bots:
            if table.done():
                table.result()
            table.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--bot", default="shark")
    parser.add_argument("--seconds", type=float, default=25)
    asked = parser.parse_args()
    uvloop.run(measure(asked.tables, asked.bot, asked.seconds))


if __name__ == "__main__":
    main()
