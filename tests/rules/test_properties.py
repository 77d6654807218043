"""One suite that every game passes."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bluffhouse import Bid, Challenge, Deal, Pass, Play, Record, Refused, Spin, Vote, new_game
from bluffhouse.rules.cards import DECK, CardRound
from bluffhouse.rules.variants import VARIANTS

ENDLESS_ROUNDS = 6


@pytest.fixture(scope="module", params=list(product(VARIANTS, range(12))), ids=str)
def playout(request):
    """A record of random play, with random players and options."""
    name, seed = request.param
    rng, variant = Random(f"{name}{seed}"), VARIANTS[name]
    options = {key: rng.choice(option.values) for key, option in variant.options.items()}
    game, moves = new_game(name, rng.choice(variant.players), options), []
    # Half of the games shun challenges, to reach spectators and the forced challenges.
    shy = seed % 2
    while not game.over and (game.health or game.rounds < ENDLESS_ROUNDS):
        assert len(moves) < 5000, "the game does not end"
        if game.to_move:
            legal = game.legal_moves(rng.choice(game.to_move))
            calm = [move for move in legal if not isinstance(move, Challenge)]
            moves.append(rng.choice(calm if shy and calm else legal))
        else:
            moves.append(game.draw(rng.randrange))
        game = game.apply(moves[-1])
    return Record(game=name, players=game.players, options=options, moves=tuple(moves)), game


def test_a_game_with_health_ends_with_one_player_left(playout):
    _, game = playout
    assert sum(game.losses) == game.rounds > 0
    if game.health:
        assert [seat for seat, left in enumerate(game.health) if left] == [game.winner]
        assert game.to_move == game.legal_moves() == ()
    else:
        assert (game.over, game.winner) == (False, None)


def test_cards_and_dice_are_conserved(playout):
    for _, move, game in playout[0].steps():
        if isinstance(move, Deal):
            dealt = move.hands
            size = game.options.get("dice", 5)
            assert [len(hand) for hand in dealt] == [size * each for each in game.playing]
            assert move.suit is None or Counter(sum(dealt, ())) <= Counter(DECK)
        for seat in range(game.players) if game.round else ():
            view = game.view(seat)
            assert Counter(sum(view.played, view.hand)) == Counter(dealt[seat])


def test_only_a_spin_changes_health_and_only_the_losers_falls(playout):
    for before, move, after in playout[0].steps():
        expected = list(before.health or ())
        if isinstance(move, Spin):
            reveal = before.reveals[-1]
            cost = {"balloon": (0, 1), "bomb": (1, 2)}[move.lands][reveal.strong]
            expected[reveal.losers[0]] = max(0, expected[reveal.losers[0]] - cost)
        assert list(after.health or ()) == expected


def every_move(game, seat):
    yield from (Vote(seat, side) for side in ("balloon", "bomb", "abstain"))
    yield from (Pass(seat), Challenge(seat), Challenge(seat, strong=True))
    yield from (Bid(seat, n, face) for n in range(5 * game.players + 2) for face in range(8))
    for size in range(5):
        yield from {Play(seat, tuple(sorted(c))) for c in product(set(DECK), repeat=size)}


def accepts(game, move):
    try:
        game.apply(move)
    except Refused:
        return False
    return True


def test_exactly_the_listed_moves_are_accepted(playout):
    record, end = playout
    states = [before for before, _, _ in record.steps()]
    forced = [game for game in states if game.forced_move()]
    tried = {seat: list(every_move(end, seat)) for seat in range(-1, end.players + 1)}
    for game in [*Random(0).sample(states, min(6, len(states))), *forced[:1], end]:
        for seat, moves in tried.items():
            listed = game.legal_moves(seat)
            assert len(set(listed)) == len(listed)
            assert {move for move in moves if accepts(game, move)} == set(listed)
            assert bool(listed) == (seat in game.to_move)
        assert accepts(game, Spin("bomb")) == (game.phase == "spin")


def test_a_record_replays_to_the_same_state(playout):
    record, game = playout
    assert Record.from_json(record.to_json()) == record
    assert Record.from_json(record.to_json()).replay() == game


def redrawn(game, seat, rng):
    """The game with all that `seat` cannot see drawn again."""
    if game.wheel:
        others = [vote for vote in game.wheel.votes if vote.seat != seat]
        # Once all have voted, the totals are public.
        sides = [vote.side for vote in others]
        if game.wheel.waiting_for:
            sides = rng.choices(["balloon", "bomb"], k=len(others))
        rng.shuffle(sides)
        votes = [Vote(vote.seat, side) for vote, side in zip(others, sides, strict=True)]
        mine = [vote for vote in game.wheel.votes if vote.seat == seat]
        game = replace(game, wheel=replace(game.wheel, votes=(*votes, *mine)))
    if game.round:
        is_cards = isinstance(game.round, CardRound)

        def draw(owner, hand):
            pool = DECK if is_cards else range(1, 7)
            return hand if owner == seat else tuple(rng.choices(pool, k=len(hand)))

        hidden = {"hands": tuple(map(draw, range(game.players), game.round.hands))}
        if is_cards:
            hidden["plays"] = tuple(Play(p.seat, draw(p.seat, p.cards)) for p in game.round.plays)
        game = replace(game, round=replace(game.round, **hidden))
    return game


def test_redrawing_what_a_seat_cannot_see_leaves_its_view_unchanged(playout):
    rng, changed = Random(0), 0
    for _, _, game in playout[0].steps():
        for seat in (None, *range(game.players)):
            other = redrawn(game, seat, rng)
            changed += other != game
            assert other.view(seat) == game.view(seat)
    assert changed


def test_a_view_holds_what_every_earlier_round_revealed(playout):
    record, game = playout
    challenges = [(before, m) for before, m, _ in record.steps() if isinstance(m, Challenge)]
    for reveal, (before, move) in zip(game.view(None).reveals, challenges, strict=True):
        assert (reveal.challenger, reveal.strong) == (move.seat, move.strong)
        if record.game == "cards":
            assert (reveal.cards, reveal.hands) == (before.round.plays[-1].cards, ())
        else:
            assert reveal.hands == before.round.hands
