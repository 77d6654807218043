"""The rules in force, in words.

No house rule is known here by name. Each sentence comes from asking the round's terms or the
penalty what they would do, so a new rule is explained as soon as it is played.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from bluffhouse.bots.facts import still_in
from bluffhouse.bots.text.spelling import MARKS, bid_text, marks_of
from bluffhouse.records.telling import hand_words
from bluffhouse.rules import Bid, Call, Challenge, Play, View
from bluffhouse.rules.games import house_rules_of, rulebook_of
from bluffhouse.rules.penalties.penalty import Penalty
from bluffhouse.rules.penalties.wheel import SLICES_BEFORE_VOTES
from bluffhouse.rules.rounds.bidding import Bidding
from bluffhouse.rules.rounds.cards import MOST_PER_PLAY, SUITS, CardTerms, is_true, truth_of
from bluffhouse.rules.rounds.dice import CallRule, DiceTerms, every_hand
from bluffhouse.rules.verdict import Shown, Truth

# An imagined table, at which the rules are asked who would lose.
_CLAIMANT, _CALLER, _ONLOOKER = _TABLE = range(3)
_WHO = {_CLAIMANT: "whoever made the claim", _CALLER: "you", _ONLOOKER: "every onlooker"}
# How far the count may be from the bid, in those questions.
_MISSES = range(-9, 10)
_EXAMPLE_COUNT = 7


def rules_lines(view: View) -> Iterator[str]:
    book, players = rulebook_of(view), len(still_in(view))
    penalty = book.penalty(view.health or (book.lives,) * view.players)
    terms = book.terms.for_round(penalty.hand_sizes(book.terms.hand_size), view.reveals)
    yield f"{book.title}, a bluffing game for {view.players}. Turns go up the players' numbers."
    if options := ", ".join(_options(view)):
        yield f"Its options are: {options}. These are the rules of the present round."
    if view.twist:
        yield f"This is a {view.twist} round, with rules of its own."
    if isinstance(terms, DiceTerms):
        yield from _dice(terms, players)
    else:
        assert isinstance(terms, CardTerms)
        yield from _cards(terms, view, players)
    yield from _losing(penalty, view)
    yield "A sole loser opens the next round."
    if view.health:
        yield "A player with no health is out, and the last one left wins."
    if book.closing:
        best = "most health" if view.health else "fewest rounds lost"
        yield (
            f"The game ends after round {book.closing} at the latest. Then the {best} wins, and "
            "among equals, whoever came out of more challenges and calls as the victor."
        )


def _options(view: View) -> Iterator[str]:
    rules = house_rules_of(view.game)
    ruled_out = {other for name in view.options for other in rules[name].excludes}
    for name, rule in rules.items():
        if (value := view.options.get(name, rule.default)) and name not in ruled_out:
            yield name.replace("_", " ") + ("" if value is True else f" {value}")


def _dice(terms: DiceTerms, players: int) -> Iterator[str]:
    yield (
        "Each player rolls dice that only they see. A bid such as '3 fours' claims that at least "
        "that many of all the dice on the table count toward that face."
    )
    yield _wildness(terms, terms.bidding.lowest(0, None, players))
    yield from _special_hands(terms)
    yield f"On your turn, raise the standing bid or challenge it. Raising: {terms.bidding.advice}."
    yield from _examples(terms.bidding, players)
    yield (
        "A challenge shows all the dice and ends the round. If the count is under the bid, the "
        "bidder loses. Otherwise the challenger does."
    )
    yield from map(_call, terms.calls)


def _examples(bidding: Bidding, players: int) -> Iterator[str]:
    """One for each kind of bid, on a middling face if it can be. Some kinds cannot open."""
    openings = [*bidding.lowest(0, None, players)]
    bids = sorted(
        [*openings, *bidding.lowest(0, openings[0], players)], key=lambda it: it.face == 4
    )
    for bid in {bidding.kind(bid): bid for bid in bids}.values():
        standing = replace(bid, count=_EXAMPLE_COUNT)
        lowest = ", ".join(map(bid_text, bidding.lowest(0, standing, players)))
        yield f"For example, the lowest raises of {bid_text(standing)} would be: {lowest}."


def _wildness(terms: DiceTerms, bids: Iterable[Bid]) -> str:
    if not terms.counted((1,), Bid(0, 1, 2))[0]:
        return "Ones are not wild: they count only as ones."
    strict = {mark for bid in bids if not terms.counted((1,), bid)[0] for mark in marks_of(bid)}
    but = "".join(f", except toward a bid marked '{mark}'" for mark in MARKS if mark in strict)
    return f"Ones are wild: they count toward any face{but}."


@lru_cache(maxsize=256)
def _special_hands(terms: DiceTerms) -> tuple[str, ...]:
    """The hands that add more or less to a count than their dice that count."""
    bid = Bid(0, 1, 6)
    # By how many faces a hand shows, and then by how many of its dice count.
    worths: dict[int, dict[int, dict[tuple[int, ...], int]]] = defaultdict(dict)
    for hand in every_hand(terms.hand_size):
        counting = sum(terms.counted(hand, bid))
        worths[len(set(hand))].setdefault(counting, {})[hand] = terms.worth(hand, bid)
    lines: list[str] = []
    for faces, groups in sorted(worths.items()):
        kind = f"A hand that shows {'just one face' if faces == 1 else f'{faces} different faces'}"
        if all(worth == 0 for hands in groups.values() for worth in hands.values()):
            lines.append(f"{kind} adds nothing to any count.")
            continue
        for counting, hands in sorted(groups.items()):
            odd = {hand: worth for hand, worth in hands.items() if worth != counting}
            if odd == hands and len(alike := set(odd.values())) == 1:
                lines.append(f"{kind}, of which {counting} dice count, adds {alike.pop()}.")
            else:
                lines += (f"The hand {hand_words(it)} adds {odd[it]} toward sixes." for it in odd)
    return tuple(lines)


def _call(rule: CallRule) -> str:
    def outcome(miss: int) -> str:
        truth = Truth(Bid(_CLAIMANT, 10, 6), (Shown(_CLAIMANT, (), (), 10 + miss),))
        losers = set(rule.blame(Call(_CALLER, rule.kind), truth, _TABLE))
        regains = rule.rewards and _CALLER not in losers
        return _losers(losers) + " and you regain 1 health, if you have lost any" * regains

    cases = (f"If the count is {_span([*run])}, {said}." for said, run in groupby(_MISSES, outcome))
    name = rule.kind.replace("_", " ")
    return f"In place of a challenge you may 'call {name}' on the standing bid. {' '.join(cases)}"


def _span(misses: list[int]) -> str:
    low, high = (f"the bid {it:+}" if it else "the bid" for it in (misses[0], misses[-1]))
    if misses[0] == _MISSES[0]:
        return "under the bid" if misses[-1] == -1 else f"at most {high}"
    if misses[-1] == _MISSES[-1]:
        return "over the bid" if misses[0] == 1 else f"at least {low}"
    return f"exactly {low}" if low == high else f"from {low} to {high}"


def _losers(seats: set[int]) -> str:
    if seats == {_CLAIMANT, _ONLOOKER}:
        return "every other player loses"
    if seats == {_CALLER, _ONLOOKER}:
        return f"every player loses but {_WHO[_CLAIMANT]}"
    named = " and ".join(_WHO[seat] for seat in sorted(seats)) or "nobody"
    return f"{named} {'lose' if _CALLER in seats or len(seats) > 1 else 'loses'}"


def _cards(terms: CardTerms, view: View, players: int) -> Iterator[str]:
    suit = view.suit or SUITS[0]
    deck = Counter(terms.prepare(terms.deck, suit, players))
    cards = ", ".join(f"{count} {hand_words([card])}" for card, count in deck.items())
    yield (
        f"Each round has a True Suit, and each player is dealt {terms.hand_size} cards that only "
        f"they see. With {suit.title()} as the True Suit, the deck is {cards}; and the true cards "
        f"are {hand_words(card for card in deck if is_true(card, suit))}."
    )
    yield (
        f"On your turn, play 1 to {MOST_PER_PLAY} cards face down, claiming that all are true; or "
        "challenge the last play. To pass is to let that play stand, and you must then play."
    )
    yield (
        "A challenge turns over that play and ends the round. If any of its cards is false, its "
        "player loses. Otherwise the challenger does."
    )
    for card in deck:
        if card in terms.alone:
            yield f"The {hand_words([card])} must be played alone."
        truth = truth_of(Play(_CLAIMANT, (card,)), suit)
        losers = set(terms.blame(Challenge(_CALLER), truth, _TABLE))
        if losers != {_CLAIMANT if truth.bluff else _CALLER}:
            yield f"If the {hand_words([card])} is challenged, {_losers(losers)}."
    yield (
        "Whoever has no cards left sits out the round. The last player with cards must challenge"
        f"{' strongly' * rulebook_of(view).penalty.has_strong}."
    )


def _losing(penalty: Penalty, view: View) -> Iterator[str]:
    if not view.health:
        yield "Nobody is ever out. The aim is to lose as few rounds as you can."
    elif penalty.stakes(strong=False):
        usual, strong = (
            " and ".join(f"{cost} for a {side}" for side, cost in penalty.stakes(it).items())
            for it in (False, True)
        )
        yield (
            f"Before each deal, every player votes in secret. The wheel has {SLICES_BEFORE_VOTES} "
            "slices of each kind, and one more for each vote."
        )
        yield (
            f"A loser spins the wheel, and loses health: {usual}. If you 'challenge strongly', "
            f"the loser, even if that is you, loses {strong}."
        )
    elif view.cups:
        yield "A loser sips from one of the cups that they have left. One of them puts them out."
    else:
        yield f"A loser loses {penalty.cost(None, strong=False)} health."
    if penalty.with_lives(0, 1).hand_sizes(2)[0] == 1:
        yield "Each player's hand is as large as their health."
