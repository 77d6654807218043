import os
from pathlib import Path

import click

from bluffhouse.cli.options import data_option


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def command(file: Path, data: Path) -> None:
    """Copy the SQLite store to a new FILE. Safe while serving."""
    from bluffhouse.store import StoreUnusable
    from bluffhouse.store.sqlite_file import FILE_NAME, back_up

    if os.environ.get("BLUFFHOUSE_STORE"):
        raise click.ClickException("BLUFFHOUSE_STORE is set: back PostgreSQL up with pg_dump.")
    try:
        back_up(data, file)
    except StoreUnusable as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Saved {file}. To restore it, put it in an empty data folder as {FILE_NAME}.")
