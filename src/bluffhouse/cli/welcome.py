"""What the host sees once the server is ready."""

import sys

import click
import segno

from bluffhouse.server import addresses
from bluffhouse.server.config import Config
from bluffhouse.server.tls import BROWSER_WARNING


def welcome(config: Config) -> None:
    best, *others = addresses.hosts(config)
    link = f"{config.public_url or addresses.url(config, best)}/"
    click.echo(f"\nBluffhouse is open at {click.style(link, bold=True)}\n")
    segno.make_qr(link).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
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
