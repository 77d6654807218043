"""A table as its clients may see it, built from the rules' views and never from the hands."""

from functools import lru_cache

from bluffhouse.chance import commitment
from bluffhouse.rules import Bid, Challenge, Game, Pass, Play, Reveal, SeatMove, View, Vote
from bluffhouse.rules.cards import is_true
from bluffhouse.rules.dice import counts_toward
from bluffhouse.rules.odds import claim_odds
from bluffhouse.rules.wheel import SIDES, damage
from bluffhouse.table.clock import ms_until
from bluffhouse.table.company import Company
from bluffhouse.table.log import Match
from bluffhouse.table.messages import (
    Action,
    LastRound,
    PersonView,
    PrivateView,
    PublicView,
    SeatBid,
    Showdown,
    StandingBid,
)
from bluffhouse.table.table import Table


def public_view(table: Table) -> PublicView:
    settings, company = table.settings, table.company
    view = PublicView(
        version=table.version,
        turn=table.turn,
        code=table.code,
        game=settings.game,
        pace=settings.pace,
        options=settings.options,
        locked=table.locked,
        code_hidden=table.code_hidden,
        people=_people(company),
        seats=company.seats,
        queue=company.queue,
        names=company.names(),
        commitment=commitment(table.seed),
        last_round=None,
        hand_sizes=(0,) * settings.players,
    )
    if table.game and table.match:
        _show_game(view, table, table.game, table.match)
    elif outcome := table.outcome:
        view.phase, view.round = "over", outcome.rounds
        view.names, view.health, view.winner = outcome.names, outcome.health, outcome.winner
        view.record = f"/api/games/{outcome.game_id}"
        if outcome.last_reveal:
            view.last_round = _last_round(outcome.last_reveal, outcome.rounds)
    else:
        view.health = settings.new_game().health
    return view


def private_view(table: Table, token_hash: str | None, full: bool = False) -> PrivateView:
    person = table.company.holder(token_hash)
    if person is None:
        return PrivateView()
    seat, game, match = table.company.seat_of(person.id), table.game, table.match
    view = PrivateView(me=person.id, you=seat, host=table.company.may_host(person.id))
    if seat is None or not (game and match):
        return view
    view.hand = game.hand(seat)
    view.counted = game.round.counted(view.hand) if game.round else ()
    view.vote = game.wheel.vote_of(seat) if game.wheel else None
    if seat in game.to_move:
        view.held = match.held
        if not (match.held or match.paused or match.spinning or game.forced_move()):
            _show_choices(view, game.view(seat), match)
    if full:
        view.seat_view = game.view(seat)
    return view


def _people(company: Company) -> tuple[PersonView, ...]:
    return tuple(
        [
            PersonView(
                id=person.id,
                name=person.name,
                character=person.character,
                bot=person.bot,
                host=company.may_host(person.id),
                away=person.away,
                stand_in=person.stand_in or (person.away and person.id in company.seats),
                wins=person.wins,
            )
            for person in company.people.values()
            if person.name
        ]
    )


def _show_game(view: PublicView, table: Table, game: Game, match: Match) -> None:
    seen, clock = game.view(None), table.clock
    view.game_id, view.salts, view.paused = table.game_id, match.salts, match.paused
    view.health, view.hand_sizes, view.wheel = seen.health, seen.hand_sizes, seen.wheel
    view.suit, view.plays, view.passed = seen.suit, seen.plays, seen.passed
    if seen.plays:
        view.last_play = seen.plays[-1]
    if seen.bids:
        view.bid = StandingBid(seen.bids[-1].count, seen.bids[-1].face)
        view.bids = tuple([SeatBid(bid.seat, bid.count, bid.face) for bid in seen.bids])
    if seen.reveals:
        view.last_round = _last_round(seen.reveals[-1], len(seen.reveals))
    left = ms_until(table, clock.deadline)
    total = None if clock.deadline is None else clock.deadline - clock.since
    if match.spinning or seen.phase == "spin":
        view.phase, view.round, view.wheel = "showdown", len(seen.reveals), seen.reveals[-1].wheel
        view.showdown = Showdown("spin" if match.spinning else "reveal", left or 0, total or 0)
        return
    view.phase = "vote" if seen.phase == "vote" else "turn"
    view.round, view.to_move = len(seen.reveals) + 1, seen.to_move
    view.forced = game.forced_move() is not None
    if not view.forced:
        view.ms_left, view.ms_total = left, total
        view.strong_ms_left = None if match.strong_closed else ms_until(table, clock.strong_until)


def _show_choices(view: PrivateView, seen: View, match: Match) -> None:
    can = dict.fromkeys(map(_action, seen.legal))
    view.can = tuple([each for each in can if not (each == "strong" and match.strong_closed)])
    view.odds = claim_odds(seen)
    if "bid" in can:
        view.legal = {m.face: m.count for m in reversed(seen.legal) if isinstance(m, Bid)}
    elif "play" in can:
        view.legal = max(len(move.cards) for move in seen.legal if isinstance(move, Play))


_ACTIONS: dict[type, Action] = {Vote: "vote", Bid: "bid", Play: "play", Pass: "pass"}


def _action(move: SeatMove) -> Action:
    if isinstance(move, Challenge):
        return "strong" if move.strong else "challenge"
    return _ACTIONS[type(move)]


@lru_cache(maxsize=1024)
def _last_round(reveal: Reveal, number: int) -> LastRound:
    bid = reveal.bids[-1] if reveal.bids else None
    return LastRound(
        round=number,
        challenger=reveal.challenger,
        accused=reveal.accused,
        strong=reveal.strong,
        forced=reveal.forced,
        bluff=reveal.bluff,
        loser=reveal.losers[0],
        found=reveal.found,
        bid=StandingBid(bid.count, bid.face) if bid else None,
        hands=reveal.hands or None,
        counted=_counted(reveal, bid) if bid else None,
        suit=reveal.suit,
        cards=reveal.cards or None,
        true_cards=tuple(is_true(card, reveal.suit) for card in reveal.cards) or None,
        wheel=reveal.wheel,
        stakes={side: damage(side, reveal.strong) for side in SIDES},
        spin=reveal.spin,
        damage=reveal.damage,
    )


def _counted(reveal: Reveal, bid: Bid) -> tuple[tuple[bool, ...], ...]:
    return tuple(
        tuple(counts_toward(die, bid.face, wild=True) for die in hand) for hand in reveal.hands
    )
