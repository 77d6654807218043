import re
import secrets

import click

from bluffhouse.chance import KEY_BYTES, roll
from bluffhouse.cli.inputs import echo_json, json_option


@click.command("roll")
@click.argument("count", metavar="N", type=click.IntRange(1, 6))
@click.option("--seed", metavar="HEX", help="The 32-byte key, to repeat a roll.")
@json_option
def command(count: int, seed: str | None, as_json: bool) -> None:
    """Roll 1 to 6 dice."""
    # A seed copied from a phone may come in groups or over two lines.
    digits = secrets.token_hex(KEY_BYTES) if seed is None else "".join(seed.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise click.BadParameter("a seed is 64 hex digits.", param_hint="--seed")
    dice = roll(bytes.fromhex(digits), count)
    if as_json:
        echo_json({"dice": dice, "total": sum(dice), "seed": digits})
    else:
        click.echo(f"{' '.join(map(str, dice))}  (total {sum(dice)})\nSeed: {digits}")
