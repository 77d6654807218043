"""How the players rank when a game is over. No place is shared."""

from collections.abc import Sequence

from bluffhouse.rules.view import Reveal


def places(
    scores: Sequence[int], reveals: Sequence[Reveal], knocked_out: Sequence[int]
) -> tuple[int, ...]:
    """Those who are still in come first, and then the others by how long they lasted."""

    def merit(seat: int) -> tuple[int, ...]:
        won = [number for number, reveal in enumerate(reveals) if reveal.victor == seat]
        return scores[seat], len(won), max(won, default=0), -seat

    still_in = [seat for seat in range(len(scores)) if seat not in knocked_out]
    order = [*sorted(still_in, key=merit, reverse=True), *reversed(knocked_out)]
    return tuple(order.index(seat) + 1 for seat in range(len(scores)))
