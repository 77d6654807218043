"""A simulated round of cards."""

from dataclasses import dataclass
from random import randrange
from typing import cast

from bluffhouse.bots.shark import cards
from bluffhouse.bots.shark.cards import LONER, SIZES, TRUES, CardTable
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.table import CHALLENGE, STRONG, players_in
from bluffhouse.rules.house.devil import FEWEST_PLAYERS
from bluffhouse.rules.rounds.cards import CARDS_EACH, SUITS, CardTerms, count_true
from bluffhouse.rules.rulebook import Rulebook
from training.game import Game, all_lose_but_the_victor, end_round, hindsight


@dataclass
class CardGame(CardTable, Game):
    has_devil: bool = False
    standing_move: int = 0


def set_rules(t: CardGame, rules: Rulebook) -> None:
    terms = cast("CardTerms", rules.terms)
    deck = terms.for_round((CARDS_EACH,) * t.seats, ()).deck
    t.deck, t.deck_true, t.has_devil = len(deck), count_true(deck, SUITS[0]), bool(terms.alone)


def deal(t: CardGame) -> None:
    t.deck_loners = t.has_devil and players_in(t) >= FEWEST_PLAYERS
    undealt, true, loners = int(t.deck), int(t.deck_true), int(t.deck_loners)
    for seat in range(t.seats):
        t.left[seat] = CARDS_EACH if t.stamina[seat] else 0
        t.true[seat] = t.loners[seat] = t.plays[seat] = 0
        for _ in range(t.left[seat]):
            card = randrange(undealt)
            t.true[seat] += card < true
            t.loners[seat] += card < loners
            undealt, true, loners = undealt - 1, true - (card < true), loners - (card < loners)
        t.dealt_true[seat], t.dealt_loners[seat] = t.true[seat], t.loners[seat]
    t.standing, t.mover, t.waiting = 0, t.opener, t.players[t.opener]


def sense(t: CardGame, features: Array, moves: Array) -> None:
    cards.sense(t, features, moves)


def _is_bluff(t: CardGame) -> bool:
    return TRUES[t.standing_move] < SIZES[t.standing_move]


def look_behind(t: CardGame, moves: Array, truths: Array, worth: Array) -> None:
    """What the mover cannot know: whether the claim is true, and what a challenge would do."""
    if t.standing:
        truths[CHALLENGE] = truths[STRONG] = not _is_bluff(t)
        hindsight(t, t.accused, _is_bluff(t), worth)


def apply(t: CardGame, move: int) -> None:
    me = t.mover
    cards.note(t, SIZES[move], move == STRONG)
    if move < LONER:
        _judge(t, move == STRONG)
        return
    cards.add_play(t, me, SIZES[move])
    t.true[me] -= TRUES[move]
    t.loners[me] -= move == LONER
    t.standing_move, t.mover = move, cards.next_holder(t, me)
    t.waiting = t.players[t.mover]
    if cards.holders(t) == 1:
        _judge(t, t.has_strong)


def _judge(t: CardGame, strong: bool) -> None:
    cards.note_shown(t, _is_bluff(t))
    if _is_bluff(t):
        end_round(t, t.mover, t.accused, strong)
    else:
        end_round(t, t.accused, t.mover, strong)
        if t.standing_move == LONER:
            all_lose_but_the_victor(t)
