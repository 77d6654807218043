"""Random games under random rules, drawn from the list of rules so that none is left out."""

from contextlib import suppress

from msgspec.structs import replace

from bluffhouse import Deal, Record, Refused, new_game
from bluffhouse.rules import EndingMove
from bluffhouse.rules.awaits import Players
from bluffhouse.rules.games import GAMES, PLAYERS, house_rules_of

# Where a game that has no end is stopped.
ENDLESS_ROUNDS = 6


def draw_setup(rng, name=None):
    """A game's name, players and options, in some mix that the rules allow."""
    name = name or rng.choice(list(GAMES))
    while True:
        rules = [rule for rule in house_rules_of(name).values() if rng.random() < 0.6]
        options = {rule.name: rng.choice(rule.values[:8]) for rule in rules}
        players = rng.choice(PLAYERS)
        with suppress(Refused):
            return name, players, new_game(name, players, options).options


def play(rng, name, players, options, shy=False):
    """The record. Shy players shun challenges, to reach spectators and the forced ones."""
    game, moves = new_game(name, players, options), []
    while not game.over and (game.health or game.rounds < ENDLESS_ROUNDS):
        assert len(moves) < 20_000, "the game does not end"
        if isinstance(awaits := game.awaits, Players):
            butts_in = awaits.may and rng.random() < 0.1
            legal = game.legal_moves(rng.choice(awaits.may if butts_in else awaits.must))
            claims = [move for move in legal if not isinstance(move, EndingMove)]
            endings = [move for move in legal if isinstance(move, EndingMove)]
            if claims and endings:
                legal = claims if shy or rng.random() < 0.7 else endings
            moves.append(rng.choice(legal if shy else legal[:20]))
        else:
            moves.append(game.draw(rng.randrange))
        game = game.apply(moves[-1])
    return Record(game=name, players=players, options=options, moves=tuple(moves))


def after(game, move):
    try:
        return game.apply(move)
    except Refused:
        return None


def look_alike(game, move, seat, rng):
    """Another legal move, if there is one, that looks the same to that seat."""
    if isinstance(move, Deal):
        pieces = [piece for at, hand in enumerate(move.hands) if at != seat for piece in hand]
        shuffled = iter(rng.sample(pieces, len(pieces)))
        dealt_again = [game.draw(rng.randrange).hands for _ in range(5)]
        dealt_again.append(
            [tuple(next(shuffled) for _ in it if at != seat) for at, it in enumerate(move.hands)]
        )
        others = [
            replace(
                move,
                hands=tuple(move.hands[at] if at == seat else it for at, it in enumerate(hands)),
            )
            for hands in dealt_again
        ]
        return next(deal for deal in others if after(game, deal))
    alike = [it for it in game.legal_moves(move.seat) if it.seen_by(seat) == move.seen_by(seat)]
    return move if move.seat == seat or not alike else rng.choice(alike)
