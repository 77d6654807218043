"""What the commands that run bots share: naming one, and keeping a language model's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bluffhouse.bots import BUILT_IN, Bot
from bluffhouse.bots.entrants import find_bot
from bluffhouse.bots.transcripts import Exchange, Tally, listening, write_down
from bluffhouse.refusal import Refused

FILE = click.Path(dir_okay=False, path_type=Path)
BOT_HELP = f"{', '.join(BUILT_IN)}; module:Class; or a language model as MODEL@URL or FILE.toml."


def _writable(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path:
        path.open("ab").close()
    return path


transcripts_option = click.option(
    "--transcripts", type=FILE, callback=_writable, help="Add language models' exchanges here."
)


def chosen_bot(name: str) -> Bot:
    try:
        return find_bot(name)
    except Refused as refusal:
        raise click.BadParameter(refusal.message, param_hint="--bot") from None


@contextmanager
def transcribing(name: str, path: Path | None) -> Iterator[None]:
    """Keeps the bot's exchanges, if it has any, and at the end says what they came to."""
    total = Tally()

    def hear(exchange: Exchange) -> None:
        nonlocal total
        total += Tally.of(exchange)
        if path:
            write_down(path, exchange, bot=name)

    try:
        with listening(hear):
            yield
    finally:
        if total.replies:
            click.echo(f"{name}: {total}.", err=True)
