"""A real server's memory as tables come and go: python -m tests.server.churn --tables 5000"""

import tempfile
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path

import click

from tests.server.probes import eventually, metrics, via_proxy
from tests.serving import Server, play_out

# Tables and records expire after 3.6 s and 4.3 s.
FLAGS = ("--table-hours", 0.001, "--record-days", 0.00005, "--trusted-proxy", "127.0.0.1")


def come_and_go(server, numbers):
    """A third each are left in the lobby, left in mid-game, and played to the end."""
    for number in numbers:
        settings = {"game": ("cards", "sifter")[number % 2], "pace": "instant", "players": 2}
        guest = via_proxy(str(ip_address("198.18.0.1") + number))
        _, made = server.call("/api/tables", settings | {"options": {"health": 1}}, guest)
        host = server.connect(made["code"], server.join(made["code"], f"Guest {number}"))
        server.connect(made["code"])
        if number % 3:
            host.ask("salt", commitment=host.view["commitment"], salt=f"{number:032x}")
            host.ask("start")
            host.until_view(phase="vote")
        if number % 3 == 2:
            play_out([host])
        while server.sockets:
            server.sockets.pop().close()


@click.command()
@click.option("--tables", default=5000)
@click.option("--step", default=500)
def main(tables, step):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder) / "data", *FLAGS)) as server,
    ):
        for done in range(0, tables, step):
            come_and_go(server, range(done, done + step))
            eventually(lambda: metrics(server)["bluffhouse_tables"] == 0)
            now = metrics(server)
            click.echo(
                f"{done + step:>6,} tables: {now['process_resident_memory_bytes'] / 2**20:.1f} MiB "
                f"resident, {now['process_open_fds']:.0f} open files"
            )
        assert '"stack"' not in server.log(), server.log()


if __name__ == "__main__":
    main()
