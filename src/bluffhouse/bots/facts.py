"""Plain facts that follow from what a seat sees, whatever the rules."""

from collections import Counter
from typing import cast

from bluffhouse.rules import View
from bluffhouse.rules.odds import terms_of
from bluffhouse.rules.rounds.cards import SUITS, Cards, CardTerms, is_true
from bluffhouse.rules.rounds.round import Sizes


def still_in(view: View) -> list[int]:
    return [seat for seat in range(view.players) if not view.health or view.health[seat]]


def dealt_sizes(view: View) -> Sizes:
    sizes = list(view.hand_sizes)
    for play in view.plays:
        sizes[play.seat] += play.count
    return tuple(sizes)


def card_terms(view: View) -> CardTerms:
    terms = terms_of(view)
    assert isinstance(terms, CardTerms)
    return terms


def unseen_cards(view: View) -> Cards:
    """Those of this round's deck that the seat was not dealt."""
    assert view.suit
    terms = card_terms(view)
    deck = Counter(terms.prepare(terms.deck, view.suit, len(still_in(view))))
    deck.subtract(cast("Cards", sum(view.played, view.hand)))
    return tuple(deck.elements())


def likely_cards(view: View, size: int, is_bluff: bool) -> dict[Cards, float]:
    """What a rival's play may turn out to be. Cards differ only if a rule has them played alone."""
    assert view.suit
    if is_bluff:
        return {(next(suit for suit in SUITS if suit != view.suit),) * size: 1.0}
    alone = card_terms(view).alone
    if size > 1 or not alone:
        return {(view.suit,) * size: 1.0}
    true = [card for card in unseen_cards(view) if is_true(card, view.suit)]
    kinds = Counter(card if card in alone else view.suit for card in true)
    return {(card,): often / len(true) for card, often in kinds.items()}
