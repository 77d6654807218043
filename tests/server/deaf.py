"""What clients that never read cost the rest of their table: python -m tests.server.deaf"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from tests.server.probes import deaf_client, limits, metrics
from tests.serving import Server

FLAGS = limits(frames_per_second=100_000)
DEAF = 5


def crowded_table(server):
    """Its views are large, so that buffers fill soon. Returns its code and its host's socket."""
    code, token = server.create()
    for number in range(60):
        server.join(code, f"{number} {'🦊' * 20}")
    return code, server.connect(code, token)


def change(host, number):
    """The seconds until a change that everybody is shown is acknowledged."""
    start = time.perf_counter()
    assert host.ask("lock", locked=number % 2 == 0) == "ack"
    host.frames.clear()
    return time.perf_counter() - start


def outlast_the_deaf(server, hosts):
    """Each host's times, taking turns until only they are connected."""
    times = []
    while metrics(server)["bluffhouse_sockets"] > len(hosts):
        assert len(times) < 10_000, "A client that never reads is never dropped."
        times += [[change(host, number) for host in hosts] for number in range(50)]
    return list(zip(*times, strict=True))


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder) / "data", *FLAGS)) as server,
    ):
        (code, troubled), (_, alone) = crowded_table(server), crowded_table(server)
        rounds = []
        for _ in range(5):
            for _ in range(DEAF):
                deaf_client(server, code)
            rounds.append(outlast_the_deaf(server, [troubled, alone]))
    for side, name in enumerate([f"beside {DEAF} who never read", "alone"]):
        times = [1000 * each for both in rounds for each in both[side]]
        click.echo(
            f"{name}: {len(times):,} acks, median {statistics.median(times):.2f} ms, "
            f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms"
        )


if __name__ == "__main__":
    main()
