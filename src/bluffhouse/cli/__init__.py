"""The command line. Exit 0: all well. 1: a record was refused. 2: unreadable input or arguments."""

import importlib
import io
import pkgutil
import sys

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
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in any script, and not every terminal can print them.
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(bluffhouse.main(prog_name="bluffhouse", standalone_mode=False))
    except click.ClickException as error:
        click.echo(f"bluffhouse: {' '.join(error.format_message().split())}", err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
