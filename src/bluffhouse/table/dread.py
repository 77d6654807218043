"""A pause is long when somebody could be knocked out. That goes by the stakes, never the result."""

from bluffhouse.rules import Call, Game


def could_knock_out(game: Game) -> bool:
    """In what the table is now watching: the reveal, or the latest loser's luck."""
    verdict = game.verdict
    if not verdict:
        return False
    # As they were before anybody paid.
    lives = list(game.penalty.lives)
    lives[verdict.victor] -= verdict.rewarded
    for payment in verdict.paid:
        lives[payment.seat] += payment.lost
    if game.pause == "penalty":
        seat = verdict.paid[-1].seat
        return lives[seat] <= game.penalty.most_lost(verdict.falls_strongly_on(seat))
    # Whoever could have lost, had the claim been true or had it been false.
    parties = [verdict.ending.seat, verdict.truth.claim.seat]
    at_risk = range(game.players) if isinstance(verdict.ending, Call) else parties
    return any(0 < lives[seat] <= game.penalty.most_lost(verdict.strong) for seat in at_risk)
