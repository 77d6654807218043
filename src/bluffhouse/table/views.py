"""The parts of a view that are the same for all, built from what a watcher may know."""

from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from bluffhouse.chance import commitment
from bluffhouse.rules import Game
from bluffhouse.table.clock import ms_until
from bluffhouse.table.company import CREATOR, Company, Sitter
from bluffhouse.table.dread import could_knock_out
from bluffhouse.table.games import next_company
from bluffhouse.table.last_round import last_round, maker_of_claim
from bluffhouse.table.table import AnyTable, InGame, Playing, Result, in_game
from bluffhouse.table.view_types import (
    Nose,
    PersonView,
    PlayView,
    SceneView,
    Score,
    SeatBid,
    Showdown,
    StandingBid,
)


def scene_view(table: AnyTable) -> SceneView:
    settings, company, stage = table.settings, table.company, table.stage
    game = stage.game if isinstance(stage, Playing) else settings.new_game()
    view = SceneView(
        code=table.code,
        game=settings.game,
        pace=settings.pace,
        options=settings.options,
        round_kind=game.rules.terms.kind,
        penalty=game.penalty.kind,
        endings=_endings(game),
        full_health=game.rules.lives if game.health else None,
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
        noses=_noses(company),
    )
    if isinstance(stage, Playing):
        view.game_id, view.salts, view.paused = table.game_id, stage.salts, stage.paused
        view.line_up, view.last_round = _as_now(stage.line_up, company), last_round(stage)
        if stage.split and stage.split.round == len(game.reveals):
            view.split = stage.split
    elif isinstance(stage, Result):
        view.line_up, view.last_round = _as_now(stage.line_up, company), stage.last_round
        view.names = tuple(sitter.name for sitter in stage.line_up)
        view.winner, view.won_by_bot, view.places = stage.winner, stage.won_by_bot, stage.places
        view.record, rematch = f"/api/games/{stage.game_id}", next_company(table)
        view.next_up = tuple(each for each in company.queue if each in rematch.seats)
        view.sitting_out = tuple(it.id for it in company.seated() if it.id not in rematch.seats)
    return view


def play_view(table: AnyTable) -> PlayView:
    if in_game(table):
        return _game_view(table)
    result = table.stage if isinstance(table.stage, Result) else None
    return PlayView(
        version=table.version,
        turn=table.turn,
        phase="over" if result else "lobby",
        round=result.rounds if result else None,
        health=(result or table.settings.new_game()).health,
        hand_sizes=(0,) * table.settings.players,
        losses=result.losses if result and result.losses and not result.health else UNSET,
    )


def _game_view(table: InGame) -> PlayView:
    stage = table.stage
    seen, clock, showing = stage.game.view(None), stage.clock, stage.showing
    view = PlayView(
        version=table.version,
        turn=table.turn,
        phase="turn" if stage.game.round else "vote",
        round=len(seen.reveals) + 1,
        health=seen.health,
        hand_sizes=seen.hand_sizes,
        wheel=seen.wheel,
        suit=seen.suit,
        plays=seen.plays,
        last_play=seen.plays[-1] if seen.plays else None,
        passed=seen.passed,
        claim_by=maker_of_claim(stage) if seen.bids or seen.plays else None,
        twist=seen.twist or UNSET,
        strict=UNSET if seen.wild else True,
        cups=seen.cups or UNSET,
        losses=UNSET if seen.health else stage.game.losses,
    )
    if seen.bids:
        view.bids = tuple([SeatBid(bid.seat, bid.count, bid.face, bid.zhai) for bid in seen.bids])
        view.bid = StandingBid(seen.bids[-1].count, seen.bids[-1].face, seen.bids[-1].zhai)
    left = ms_until(table, clock.deadline)
    total = None if clock.deadline is None else clock.deadline - clock.since
    if showing:
        view.phase, view.round, view.wheel = "showdown", len(seen.reveals), seen.reveals[-1].wheel
        part: Literal["reveal", "spin"] = "spin" if showing == "penalty" else "reveal"
        view.showdown = Showdown(part, left or 0, total or 0, could_knock_out(stage.game))
        return view
    view.to_move, view.forced = seen.to_move, stage.game.awaits.timer == "forced"
    if not view.forced:
        view.ms_left, view.ms_total = left, total
        view.strong_ms_left = None if stage.strong_closed else ms_until(table, clock.strong_until)
    return view


def _noses(company: Company) -> tuple[Nose, ...]:
    """A wrong hunch costs what a right one earns, so that guessing every time gains nothing."""
    noses = [
        Nose(it.id, it.hunches, it.right_hunches) for it in company.people.values() if it.hunches
    ]
    return tuple(sorted(noses, key=lambda nose: (nose.hunches - 2 * nose.right, -nose.right)))


def _endings(game: Game) -> tuple[str, ...]:
    return (*["strong"] * game.penalty.has_strong, "challenge", *game.rules.terms.endings)


def _as_now(line_up: tuple[Sitter, ...], company: Company) -> tuple[Sitter, ...]:
    """Whoever is still here may have changed their character since."""
    here = {each.id: each.character for each in company.people.values() if each.name}
    return tuple(replace(it, character=here.get(it.person, it.character)) for it in line_up)


def _people(company: Company) -> tuple[PersonView, ...]:
    return tuple(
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
    )
