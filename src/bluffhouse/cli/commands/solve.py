import time

import click

from bluffhouse.cli.inputs import echo_json
from bluffhouse.records.telling import dice_words

_WORTH_SHOWING = 0.005


@click.command("solve")
@click.option("--dice", type=click.IntRange(1, 5), default=1, help="Dice each.", show_default=True)
@click.option("--wild/--strict", default=True, help="Whether ones are wild.", show_default=True)
@click.option(
    "--target", default=1e-5, help="Stop at this exploitability.", show_default=True, metavar="X"
)
@click.option(
    "--iterations",
    type=click.IntRange(1),
    default=100_000,
    help="Stop after this many at the latest.",
    show_default=True,
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(dice: int, wild: bool, target: float, iterations: int, as_json: bool) -> None:
    """Solve two-player Liar's dice exactly."""
    from bluffhouse.bots.solver import Duel, TooBig, solve

    if not 0 <= target <= 1:
        raise click.BadParameter("it is a number from 0 to 1.", param_hint="--target")
    started = time.perf_counter()
    try:
        solution = solve(Duel(dice, wild_face=1 if wild else None), target, iterations)
    except TooBig as error:
        raise click.ClickException(str(error)) from None
    seconds = time.perf_counter() - started
    openings = {
        hand: sorted(
            ((p, bid) for bid, p in solution.moves(hand).items() if bid and p >= _WORTH_SHOWING),
            reverse=True,
        )
        for hand in solution.duel.hands
    }
    if as_json:
        echo_json(
            {
                "dice": dice,
                "wild": wild,
                "value": solution.value,
                "exploitability": solution.exploitability,
                "iterations": solution.iterations,
                "seconds": round(seconds, 3),
                "openings": [
                    {"hand": hand, "count": count, "face": face, "p": p}
                    for hand, bids in openings.items()
                    for p, (count, face) in bids
                ],
            }
        )
        return
    click.echo(
        f"Liar's dice for two, {dice} {'die' if dice == 1 else 'dice'} each, "
        f"{'ones wild' if wild else 'strict'}\n"
        f"{solution.iterations} iterations in {seconds:.2f} s\n"
        f"Value to the opener: {solution.value:+.6f} "
        f"(wins {(1 + solution.value) / 2:.2%} of rounds)\n"
        f"Exploitability:      {solution.exploitability:.2e} (by an exact best response)\n\n"
        "Holding  Open with"
    )
    for hand, bids in openings.items():
        choices = ", ".join(f"{dice_words(*bid)} {p:.0%}" for p, bid in bids)
        click.echo(f"{' '.join(map(str, hand)):>7}  {choices}")
