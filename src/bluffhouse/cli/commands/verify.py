import click

from bluffhouse.cli.inputs import answer_each, echo_json, files_argument, json_option, refusal_words
from bluffhouse.records import Record, find_unfairness
from bluffhouse.refusal import Refused


@click.command("verify")
@files_argument
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Check that a game's deals and spins follow from its seed."""

    def answer(record: Record) -> None:
        if reason := find_unfairness(record):
            raise Refused("bad_record", f"Not verified. {reason}")
        if as_json:
            echo_json({"fair": True})
        else:
            click.echo("Fair: every deal and spin follows from the committed seed and the salts.")

    answer_each(files, as_json, answer, lambda why: {"fair": False, "message": refusal_words(why)})
