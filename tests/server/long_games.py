"""Finished games of any length, put straight into a server's store."""

import sqlite3
import time
from contextlib import closing

from bluffhouse.chance import Dealer
from bluffhouse.records import Record
from bluffhouse.rules import Bid, Challenge, Vote, new_game
from bluffhouse.store.sqlite_file import FILE_NAME

OPTIONS = {"health": 5}


def slowest_game(most_moves):
    """The record of four who always make the lowest raise, abandoned if it runs over."""
    game, dealer, moves = new_game("sifter", 4, OPTIONS), Dealer(bytes(32)), []
    while not game.over and len(moves) < most_moves:
        if not game.to_move:
            move = dealer.move(game)
        elif game.phase == "vote":
            move = Vote(game.to_move[0], "balloon")
        elif bounds := game.choices().bounds:
            move = Bid(game.to_move[0], *min((count, face) for face, count in bounds.items()))
        else:
            move = Challenge(game.to_move[0])
        game = game.apply(move)
        moves.append(move)
    return Record(
        game="sifter", players=4, options=OPTIONS, moves=tuple(moves), abandoned=not game.over
    ).to_json()


def keep(server, **records):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        rows = [(game_id, time.time(), record) for game_id, record in records.items()]
        db.executemany("INSERT INTO games VALUES (?, ?, ?)", rows)
