"""A view as plain text. It is made from the view alone, so it can hold no other seat's secret."""

from collections.abc import Iterable, Iterator

from bluffhouse.bots.facts import still_in
from bluffhouse.bots.text.rules import rules_lines
from bluffhouse.bots.text.spelling import bid_text, legal_lines
from bluffhouse.records.telling import hand_words, move_words
from bluffhouse.rules import Bid, Call, Challenge, Claim, Reveal, View
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.odds import dice_terms


def describe(view: View, history: int | None = None) -> str:
    """The rules in force, the last `history` rounds (or all), the position and the legal moves."""
    first = 0 if history is None else max(0, len(view.reveals) - history)
    earlier = enumerate(view.reveals[first:], first + 1)
    sections = {
        "Rules": rules_lines(view),
        "Earlier rounds": (f"Round {number}: {_round(reveal)}" for number, reveal in earlier),
        "Players": _players(view),
        "Now": _now(view),
        "Your legal moves": legal_lines(view),
    }
    listed = {title: [f"- {line}" for line in lines] for title, lines in sections.items()}
    return "\n\n".join("\n".join([f"{title}:", *lines]) for title, lines in listed.items() if lines)


def _name(seat: int) -> str:
    return f"Player {seat + 1}"


def _claims(bids: Iterable[Bid], plays: Iterable[Claim]) -> str:
    said = [f"{_name(bid.seat)} {move_words(bid)}" for bid in bids]
    said += [f"{_name(it.seat)} plays {it.count} card{'s' * (it.count > 1)}" for it in plays]
    return "; ".join(said)


def _round(reveal: Reveal) -> str:
    seat = reveal.challenger
    ending = Call(seat, reveal.call) if reveal.call else Challenge(seat, reveal.strong)
    if reveal.suit:
        shown = f"Turned over: {hand_words(reveal.cards)}, with {reveal.suit.title()} true"
    else:
        hands = (f"{_name(at)} had {hand_words(it)}" for at, it in enumerate(reveal.hands) if it)
        shown = f"Dice: {'; '.join(hands)}. The count was {reveal.found}"
    return (
        f"{_claims(reveal.bids, reveal.plays)}; {_name(seat)} {move_words(ending)}"
        f"{' (forced)' * reveal.forced}. {shown}: {'a bluff' if reveal.bluff else 'no bluff'}. "
        f"Lost by {', '.join(map(_name, reveal.losers)) or 'nobody'}"
        f"{f', for {reveal.damage} health' * bool(reveal.damage)}."
    )


def _players(view: View) -> Iterator[str]:
    pieces = rulebook_of(view).terms.kind
    for seat, size in enumerate(view.hand_sizes):
        facts = [f"rounds lost {sum(seat in reveal.losers for reveal in view.reveals)}"]
        if view.health:
            facts.append(f"health {view.health[seat]}")
        if view.cups:
            facts.append(f"cups left {view.cups[seat]}")
        if any(view.hand_sizes):
            facts.append(f"{pieces} in hand {size}")
        state = ", ".join(facts) if seat in still_in(view) else "out"
        yield f"{_name(seat)}{' (you)' * (seat == view.seat)}: {state}."


def _now(view: View) -> Iterator[str]:
    if view.phase == "over":
        yield "The game is over."
        return
    # A round's reveal comes while its hands are still on the table, before its losers have paid.
    paying = view.phase != "turn" and any(view.hand_sizes)
    yield f"It is round {len(view.reveals) + (not paying)}, which {_name(view.opener)} opens."
    if view.vote:
        yield f"You voted {view.vote.title()}."
    if view.wheel:
        yield f"The wheel has {view.wheel.balloons} balloons and {view.wheel.bombs} bombs."
    if view.suit:
        yield f"The True Suit is {view.suit.title()}."
    elif dice := sum(view.hand_sizes):
        yield f"There are {dice} dice on the table."
    if view.hand:
        yield f"You hold {hand_words(view.hand)}."
    if view.played:
        yield f"You have played {'; then '.join(map(hand_words, view.played))}."
    if claims := _claims(view.bids, view.plays):
        yield f"So far: {claims}."
    if view.bids and view.hand and not paying:
        worth = dice_terms(view).worth(view.hand, view.bids[-1])
        yield f"The standing bid is {bid_text(view.bids[-1])}. Your hand adds {worth} toward it."
    if view.passed:
        yield "The last play has been let stand."
    if view.seat in view.to_move:
        yield f"You are {_name(view.seat)}, and it is your {view.phase}."
    else:
        yield f"To move: {', '.join(map(_name, view.to_move)) or f'the {view.phase}'}."
