from pathlib import Path

import click

from bluffhouse.cli.options import data_option


@click.command("copy-store")
@click.argument("url", envvar="BLUFFHOUSE_STORE")
@data_option
def command(url: str, data: Path) -> None:
    """Copy the SQLite store into PostgreSQL at URL.

    Stop the server first. URL is like postgresql://user@host/name, and may be set in
    BLUFFHOUSE_STORE instead. The SQLite store is left as it is.
    """
    import asyncio

    from bluffhouse.store import StoreUnusable

    try:
        from bluffhouse.store.postgres_copy import copy_store

        tables, records = asyncio.run(copy_store(data, url))
    except StoreUnusable as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        f"Copied. Tables: {tables}. Records: {records}. Now serve with --store and that URL."
    )
