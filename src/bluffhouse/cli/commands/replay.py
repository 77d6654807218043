import click

from bluffhouse.cli.inputs import answer_each, echo_json, files_argument, json_option
from bluffhouse.records import Record
from bluffhouse.records.telling import tell

_SUMMARY = ("over", "winner", "health", "losses", "rounds", "to_move", "places")


@click.command("replay")
@files_argument
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Tell a recorded game round by round."""

    def answer(record: Record) -> None:
        if as_json:
            game = record.replay()
            echo_json({name: getattr(game, name) for name in _SUMMARY})
        else:
            click.echo("\n".join(tell(record)) + "\n")

    answer_each(files, as_json, answer)
