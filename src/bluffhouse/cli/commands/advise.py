from pathlib import Path

import click

from bluffhouse.bots import ADVISER
from bluffhouse.bots.faults import error_words
from bluffhouse.cli.entrants import BOT_HELP, chosen_bot, transcribing, transcripts_option
from bluffhouse.cli.inputs import answer_each, echo_json, files_argument, json_option
from bluffhouse.records import Record, without_seat
from bluffhouse.records.telling import move_words, printable
from bluffhouse.refusal import Refused


@click.command("advise")
@files_argument
@click.option("--bot", "name", default=ADVISER, help=BOT_HELP)
@transcripts_option
@json_option
def command(files: tuple[str, ...], name: str, transcripts: Path | None, as_json: bool) -> None:
    """Show what a bot would do next in a recorded game."""
    bot = chosen_bot(name)

    def answer(record: Record) -> None:
        game = record.replay()
        if not game.to_move:
            reason = "the game is over" if game.over else f"the {game.phase} comes next"
            raise Refused("game_over" if game.over else "not_now", f"Nobody is to move: {reason}.")
        seat = game.to_move[0]
        try:
            odds = sorted(bot.weigh(game.view(seat)).items(), key=lambda each: -each[1])
        except Exception as error:
            raise click.ClickException(f"The bot {name!r} failed: {error_words(error)}.") from None
        if as_json:
            moves = [{"move": without_seat(move), "p": p} for move, p in odds if p > 0]
            echo_json({"seat": seat, "moves": moves})
        else:
            click.echo(printable(f"As {record.name(seat)}, {name}:"))
            shown = [(move, p) for move, p in odds if round(p, 3) > 0]
            click.echo("\n".join(f"{p:8.1%}  {move_words(move)}" for move, p in shown))

    with transcribing(name, transcripts):
        answer_each(files, as_json, answer)
