"""How a table's games begin and end."""

from typing import Any

from msgspec.structs import replace

from bluffhouse.bots import TABLE_DEFAULT
from bluffhouse.chance import KEY_BYTES, commitment
from bluffhouse.records import Fair, MadeBy, Record
from bluffhouse.rules import Game
from bluffhouse.table.clock import wind
from bluffhouse.table.codes import new_secret
from bluffhouse.table.company import Company
from bluffhouse.table.log import Match, Outcome
from bluffhouse.table.messages import EarlierGame
from bluffhouse.table.table import Table

GAMES_LISTED = 50


def next_company(table: Table) -> Company:
    """Who would sit where if a game began now."""
    return table.company.rotated(table.outcome.knocked_out) if table.outcome else table.company


def salts_are_in(table: Table) -> bool:
    return all(person.salt for person in next_company(table).seated() if person.present)


def open_lobby(table: Table) -> None:
    if table.outcome:
        company, table.outcome = next_company(table), None
        table.set_company(company)
        _next_turn(table)


def begin(table: Table) -> None:
    company = next_company(table).filled(TABLE_DEFAULT)
    salts = tuple(person.salt for person in company.seated() if person.salt)
    table.match = Match(salts, line_up=company.line_up())
    table.game, table.outcome, table.start_at = table.settings.new_game(), None, None
    table.set_company(_everybody(company, salt=None, hand_overs=0))
    _next_turn(table)


def finish(table: Table) -> None:
    """Ends the game, won or not. Its record, with the seed, takes the place of its moves."""
    game, match, company = table.game, table.match, table.company
    assert game
    assert match
    assert game.health
    names = tuple(sitter.name for sitter in match.line_up)
    record = Record(
        game=table.settings.game,
        players=game.players,
        options=table.settings.options,
        names=names,
        bots=tuple(sitter.bot for sitter in match.line_up),
        moves=match.moves,
        made_by=MadeBy.of(match.makers),
        fair=Fair(commitment(table.seed), table.seed.hex(), match.salts),
        abandoned=not game.over,
        ended=table.calendar().isoformat(timespec="seconds"),
    )
    won_by_bot = game.winner is not None and record.played_by_bot(game.winner)
    table.unsaved_records += ((table.game_id, record.to_json()),)
    table.outcome = Outcome(
        game_id=table.game_id,
        names=names,
        health=game.health,
        winner=game.winner,
        knocked_out=_knocked_out(game),
        rounds=len(game.reveals),
        last_reveal=game.reveals[-1] if game.reveals else None,
        reveal_makers=match.reveal_makers(),
        line_up=match.line_up,
        won_by_bot=won_by_bot,
    )
    winner = None if game.winner is None or won_by_bot else match.line_up[game.winner]
    if winner and (person := company.people.get(winner.person)) and person.name:
        company = company.changed(person.id, wins=person.wins + 1)
    listed = EarlierGame(table.game_id, table.settings.game, winner.name if winner else None)
    table.earlier_games = (*table.earlier_games, listed)[-GAMES_LISTED:]
    table.game, table.match, table.timeouts, table.made_for = None, None, {}, {}
    table.seed, table.game_id = table.rng.randbytes(KEY_BYTES), new_secret(table.rng)
    table.set_company(_after_game(company))
    _next_turn(table)


def _after_game(company: Company) -> Company:
    for person in company.seated():
        if person.leaving:
            company = company.left_by(person)
        elif person.away:
            company = company.changed(person.id, overslept=True)
    return company


def _next_turn(table: Table) -> None:
    table.turn += 1
    table.announce()
    wind(table)


def _everybody(company: Company, **changes: Any) -> Company:
    people = {key: replace(person, **changes) for key, person in company.people.items()}
    return replace(company, people=people)


def _knocked_out(game: Game) -> tuple[int, ...]:
    settled = game.reveals[: game.rounds]
    last_loss = {seat: number for number, each in enumerate(settled) for seat in each.losers}
    return tuple(
        sorted((seat for seat in last_loss if not game.playing[seat]), key=last_loss.__getitem__)
    )
