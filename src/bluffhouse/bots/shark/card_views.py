"""Between the rules' cards and the shark's: views in, and moves out."""

from functools import lru_cache

from bluffhouse.bots.facts import card_terms, dealt_sizes, still_in
from bluffhouse.bots.shark import cards
from bluffhouse.bots.shark.cards import LONER, SIZES, TRUES, CardTable
from bluffhouse.bots.shark.habits import MOST_ROUNDS, recall
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.stakes import read_stakes
from bluffhouse.bots.shark.table import NO_MOVE, SEATS, STRONG
from bluffhouse.rules import Challenge, Hand, Play, Reveal, SeatMove, View
from bluffhouse.rules.rounds.cards import CARDS_EACH, count_true


@lru_cache(maxsize=4096)
def _tallies(has_strong: bool, reveal: Reveal) -> Array:
    t = CardTable(has_strong=has_strong, left=[CARDS_EACH] * SEATS)
    for play in reveal.plays:
        t.mover = play.seat
        cards.note(t, play.count, strong=False)
        cards.add_play(t, play.seat, play.count)
    if not reveal.forced:
        t.mover = reveal.challenger
        cards.note(t, 0, reveal.strong)
    cards.note_shown(t, reveal.bluff)
    return t.tallies


def read(view: View) -> CardTable:
    t = CardTable()
    read_stakes(t, view)
    recall(t, [_tallies(t.has_strong, reveal) for reveal in view.reveals[-MOST_ROUNDS:]])
    return t


def _true_and_loners(view: View, held: Hand) -> tuple[int, int]:
    return count_true(held, view.suit), sum(map(held.count, card_terms(view).alone))


def sense(view: View, features: Array, moves: Array) -> None:
    assert view.suit
    t, terms = read(view), card_terms(view)
    deck, me = terms.prepare(terms.deck, view.suit, len(still_in(view))), t.mover
    t.deck = len(deck)
    t.deck_true, t.deck_loners = _true_and_loners(view, deck)
    t.true[me], t.loners[me] = _true_and_loners(view, view.hand)
    t.dealt_true[me], t.dealt_loners[me] = _true_and_loners(view, sum(view.played, view.hand))
    t.left[: t.seats] = dealt_sizes(view)
    for play in view.plays:
        cards.add_play(t, play.seat, play.count)
    cards.sense(t, features, moves)
    if view.passed:
        moves[:LONER] = NO_MOVE


def move_of(view: View, move: int) -> SeatMove:
    assert view.seat is not None
    if move < LONER:
        return Challenge(view.seat, strong=move == STRONG)
    plays = (each for each in view.legal if type(each) is Play and len(each.cards) == SIZES[move])
    wanted = TRUES[move], int(move == LONER)
    return next(play for play in plays if _true_and_loners(view, play.cards) == wanted)
