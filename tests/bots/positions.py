"""Positions to try bots on."""

from random import Random

from msgspec.structs import replace

from bluffhouse import Challenge, Deal, Spin, Vote, choose, load_bot, new_game


def views(name, players, options=None, games=1):
    """Every decision of some seeded games, in which silly moves mix with sensible ones."""
    rng, seen = Random(f"{name}{players}{options}"), []
    for _ in range(games):
        game = new_game(name, players, options)
        while not game.over and (game.health or game.rounds < 6):
            if not game.to_move:
                game = game.apply(game.draw(rng.randrange))
                continue
            view = game.view(game.to_move[0])
            seen.append(view)
            claims = [move for move in view.legal if type(move) is not Challenge]
            if claims and rng.random() < 0.35:
                game = game.apply(rng.choice(claims))
            else:
                game = game.apply(choose(load_bot("regular"), view, rng))
    return seen


def after(game, *moves):
    for move in moves:
        game = game.apply(move)
    return game


def dealt(game, hands, suit=None):
    votes = [Vote(seat, "balloon") for seat in game.to_move]
    return after(game, *votes, Deal(hands, suit))


def settled(game, *moves):
    """Ends a round with these moves and a balloon."""
    return after(game, *moves, Spin("balloon"))


def odds_of(bot, game, kind):
    weighed = load_bot(bot).weigh(game.view(game.to_move[0]))
    return sum(p for move, p in weighed.items() if move == kind or type(move) is kind)


def with_health(game, health):
    return replace(game, penalty=replace(game.penalty, lives=health))
