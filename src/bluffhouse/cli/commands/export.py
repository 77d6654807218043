import json
from pathlib import Path

import click

PAGES = Path(__file__).parents[2] / "pages"
# The build's list of what the one-phone pages need. It also marks a folder as an export.
LIST = "one-phone.json"
CHARSET = b'<meta charset="utf-8" />'
POLICY = b"""<meta http-equiv="Content-Security-Policy" content="default-src 'self'" />"""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write Dice Shake and the wheels to DIR, for any static host.

    They work under any sub-path. Served over https, they feel a shake and work offline.
    """
    try:
        files = one_phone_files()
        taken = sorted(name for name in files if (folder / name).exists())
        if taken and not (folder / LIST).exists():
            raise click.ClickException(
                f"{folder / taken[0]} exists and is not from an export; choose another folder"
            )
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"cannot export: {error.filename}: {error.strerror}") from error
    click.echo(f"Wrote {len(files)} files to {folder}. Put them on any https host.")


def one_phone_files() -> dict[str, bytes]:
    needed = json.loads((PAGES / LIST).read_bytes())["files"]
    files = {name: (PAGES / name).read_bytes() for name in [LIST, *needed, "licenses.txt", "sw.js"]}
    for page in ("shake.html", "wheel.html"):
        marked = files[page].replace(b"<html", b"<html data-exported", 1)
        files[page] = marked.replace(CHARSET, CHARSET + POLICY, 1)
    return files | {"index.html": files["shake.html"]}
