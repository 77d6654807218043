"""The command line. Exit 0: all well. 1: a record was refused. 2: bad input, or output failed."""

import importlib
import io
import os
import pkgutil
import sys
from contextlib import suppress
from typing import NoReturn

import click

from bluffhouse.cli import commands


class Commands(click.Group):
    """Finds the commands in `commands/`, and loads only the one that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return sorted(module.name.replace("_", "-") for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in {"-h", "--help", "--version"}):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bluffhouse")
def bluffhouse() -> None:
    """Bluffing games for a party. With no command, starts the server."""


def main() -> None:
    _open_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in any script, and not every terminal can print them.
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(bluffhouse.main(prog_name="bluffhouse", standalone_mode=False))
    except click.ClickException as error:
        _fail(error.format_message())
    except OSError as error:
        # Commands explain their own files and sockets, so this is about what they print.
        _fail(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
    except click.Abort:
        sys.exit(130)


def _open_closed_streams() -> None:
    """Makes them empty instead. Otherwise the next file or socket would take their numbers."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
            os.set_inheritable(getattr(sys, name).fileno(), True)


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        click.echo(f"bluffhouse: {' '.join(message.split())}", err=True)
    # Python would try again on its way out to write what it could not, and exit with 120.
    for stream in sys.stdout, sys.stderr:
        with suppress(OSError):
            stream.close()
    sys.exit(2)
