"""What the host sees once the server is ready."""

import io
import sys

import click
import segno

from bluffhouse.server.config import Config
from bluffhouse.server.machine import addresses
from bluffhouse.server.machine.tls import BROWSER_WARNING

# From the fixed part of the palette: a theme may change the first sixteen colours.
_BLACK, _WHITE = 16, 231
_QUIET_ZONE = 4


def welcome(config: Config) -> None:
    best, *others = addresses.hosts(config)
    link = f"{config.public_url or addresses.url(config, best)}/"
    click.echo(f"\nBluffhouse is open at {click.style(link, bold=True)}\n")
    click.echo(_qr_code(link))
    if config.public_url:
        click.echo(f"\nIt listens for your proxy at {addresses.url(config, best)}/")
    elif addresses.is_this_machine(best):
        click.echo("\nOnly this machine can reach it, so friends' phones cannot join.")
    else:
        click.echo("\nIt listens on your local network (LAN): anybody on the same Wi-Fi can join.")
        click.echo("To keep it to this machine, pass --host 127.0.0.1.")
    for other in others:
        click.echo(f"Also at {addresses.url(config, other)}/")
    if config.https and not config.cert:
        click.echo(f"\n{BROWSER_WARNING}\n")
    if not config.store:
        click.echo(f"Games are kept in {config.data}.")
    click.echo("Press Ctrl+C to stop.")


def _qr_code(link: str) -> str:
    """Black on white, whatever the terminal's own colours are."""
    code = segno.make_qr(link)
    if "utf" not in sys.stdout.encoding.lower():
        return "\n".join(
            "".join(click.style("  ", bg=_BLACK if dark else _WHITE) for dark in row)
            for row in code.matrix_iter(border=_QUIET_ZONE)
        )
    # Its blocks are the light modules.
    code.terminal(blocks := io.StringIO(), compact=True, border=_QUIET_ZONE)
    lines = blocks.getvalue().splitlines()
    return "\n".join(click.style(line, fg=_WHITE, bg=_BLACK) for line in lines)
