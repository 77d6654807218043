"""A table as its clients may see it, built from what each seat may know."""

import msgspec
from msgspec.structs import replace

from bluffhouse.chance import commitment
from bluffhouse.records import Maker
from bluffhouse.rules import Bid, Game, Reveal
from bluffhouse.rules.cards import is_true
from bluffhouse.rules.dice import dice_counted
from bluffhouse.rules.odds import claim_odds
from bluffhouse.rules.wheel import SIDES, damage
from bluffhouse.table.clock import ms_until
from bluffhouse.table.company import CREATOR, Company
from bluffhouse.table.games import next_company
from bluffhouse.table.log import CLAIMS, Match
from bluffhouse.table.messages import (
    LastRound,
    PersonView,
    PlayView,
    PrivateView,
    SceneView,
    Score,
    SeatBid,
    Showdown,
    Sitter,
    StandingBid,
)
from bluffhouse.table.table import Table

_encode = msgspec.json.Encoder().encode


class ViewFrames:
    """Encodes one table's views. The parts are JSON objects, spliced where their braces were."""

    __slots__ = ("_scene", "_scene_of")

    def __init__(self) -> None:
        self._scene = b""
        self._scene_of: object = None

    def public(self, table: Table) -> bytes:
        """The beginning of everybody's frame."""
        scene_of = (table.announced, table.game and table.game.reveals)
        if scene_of != self._scene_of:
            self._scene, self._scene_of = _encode(scene_view(table))[:-1], scene_of
        return b"%s,%s," % (self._scene, _encode(play_view(table))[1:-1])

    @staticmethod
    def private(table: Table, token_hash: str | None, full: bool = False) -> bytes:
        """The end of one client's frame."""
        return _encode(private_view(table, token_hash, full))[1:]


def scene_view(table: Table) -> SceneView:
    settings, company = table.settings, table.company
    view = SceneView(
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
        creator_here=not company.people[CREATOR].away,
        scores=tuple(
            Score(each.id, each.name, each.character, each.wins)
            for each in (*company.people.values(), *company.departed)
            if each.name and each.wins
        ),
    )
    if table.game and table.match:
        view.game_id, view.salts, view.paused = table.game_id, table.match.salts, table.match.paused
        view.line_up = _as_now(table.match.line_up, company)
        if reveals := table.game.reveals:
            view.last_round = _last_round(reveals[-1], len(reveals), *table.match.reveal_makers())
    elif outcome := table.outcome:
        view.names, view.winner = outcome.names, outcome.winner
        view.record = f"/api/games/{outcome.game_id}"
        view.line_up = _as_now(outcome.line_up or company.line_up(), company)
        view.won_by_bot, rematch = outcome.won_by_bot, next_company(table)
        view.next_up = tuple(each for each in company.queue if each in rematch.seats)
        view.sitting_out = tuple(it.id for it in company.seated() if it.id not in rematch.seats)
        if reveal := outcome.last_reveal:
            view.last_round = _last_round(reveal, outcome.rounds, *outcome.reveal_makers)
    return view


def _as_now(line_up: tuple[Sitter, ...], company: Company) -> tuple[Sitter, ...]:
    """Whoever is still here may have changed their character since."""
    here = {each.id: each.character for each in company.people.values() if each.name}
    return tuple(replace(it, character=here.get(it.person, it.character)) for it in line_up)


def play_view(table: Table) -> PlayView:
    if table.game and table.match:
        return _game_view(table, table.game, table.match)
    outcome = table.outcome
    return PlayView(
        version=table.version,
        turn=table.turn,
        phase="over" if outcome else "lobby",
        round=outcome.rounds if outcome else None,
        health=(outcome or table.settings.new_game()).health,
        hand_sizes=(0,) * table.settings.players,
    )


def private_view(table: Table, token_hash: str | None, full: bool = False) -> PrivateView:
    person = table.company.holder(token_hash)
    if person is None:
        return PrivateView()
    seat, game, match = table.company.seat_of(person.id), table.game, table.match
    view = PrivateView(me=person.id, you=seat, host=table.company.may_host(person.id))
    if match and match.paused:
        view.may_resume = table.company.may_resume(person)
    if seat is None or not (game and match):
        return view
    view.made_for_you = table.made_for.get(seat)
    view.vote = game.wheel.vote_of(seat) if game.wheel else None
    if game.round:
        view.hand = game.hand(seat)
        view.counted = game.round.counted(view.hand)
    if seat in game.to_move:
        view.held = match.held
        if not (match.held or match.paused or match.spinning or game.forced_move()):
            choices = game.choices()
            view.can, view.legal = choices.can, choices.bounds
            if match.strong_closed:
                view.can = tuple(action for action in view.can if action != "strong")
            view.odds = claim_odds(game.view(seat)) if game.round else None
    if full:
        view.seat_view = game.view(seat)
    return view


def _game_view(table: Table, game: Game, match: Match) -> PlayView:
    seen, clock = game.view(None), table.clock
    view = PlayView(
        version=table.version,
        turn=table.turn,
        phase="vote" if seen.phase == "vote" else "turn",
        round=len(seen.reveals) + 1,
        health=seen.health,
        hand_sizes=seen.hand_sizes,
        wheel=seen.wheel,
        suit=seen.suit,
        plays=seen.plays,
        last_play=seen.plays[-1] if seen.plays else None,
        passed=seen.passed,
    )
    if seen.bids or seen.plays:
        view.claim_by = match.maker_of_latest(CLAIMS)
    if seen.bids:
        view.bid = StandingBid(seen.bids[-1].count, seen.bids[-1].face)
        view.bids = tuple([SeatBid(bid.seat, bid.count, bid.face) for bid in seen.bids])
    left = ms_until(table, clock.deadline)
    total = None if clock.deadline is None else clock.deadline - clock.since
    if match.spinning or seen.phase == "spin":
        view.phase, view.round, view.wheel = "showdown", len(seen.reveals), seen.reveals[-1].wheel
        view.showdown = Showdown("spin" if match.spinning else "reveal", left or 0, total or 0)
        return view
    view.to_move, view.forced = seen.to_move, game.forced_move() is not None
    if not view.forced:
        view.ms_left, view.ms_total = left, total
        view.strong_ms_left = None if match.strong_closed else ms_until(table, clock.strong_until)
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
                creator=person.id == CREATOR,
                hand_overs=person.hand_overs,
                keeps_place=not person.overslept,
            )
            for person in company.people.values()
            if person.name
        ]
    )


def _last_round(
    reveal: Reveal, number: int, claim_by: Maker | None, challenge_by: Maker | None
) -> LastRound:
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
        claim_by=claim_by,
        challenge_by=challenge_by,
    )


def _counted(reveal: Reveal, bid: Bid) -> tuple[tuple[bool, ...], ...]:
    return tuple([dice_counted(hand, bid.face, wild=True) for hand in reveal.hands])
