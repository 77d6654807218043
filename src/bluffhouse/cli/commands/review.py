import click
import msgspec

from bluffhouse.cli.inputs import answer_each, echo_json, files_argument, json_option
from bluffhouse.records import Record


@click.command("review")
@files_argument
@click.option("--brief", is_flag=True, help="Leave out the list of every decision.")
@json_option
def command(files: tuple[str, ...], brief: bool, as_json: bool) -> None:
    """Have the coach go through a recorded game."""
    from bluffhouse.bots.coach import review
    from bluffhouse.bots.coach.words import tell_review

    def answer(record: Record) -> None:
        if as_json:
            echo_json(msgspec.to_builtins(review(record)))
        else:
            click.echo("\n".join(tell_review(record, review(record), not brief)) + "\n")

    answer_each(files, as_json, answer)
