"""The clients at one table, and showing each what it may see."""

from collections.abc import Iterable
from typing import Protocol

import msgspec

from bluffhouse.refusal import Refused
from bluffhouse.server.clock import Allowance
from bluffhouse.server.config import Limits
from bluffhouse.table.messages import Emote, EmoteName
from bluffhouse.table.table import Table
from bluffhouse.table.views import ViewFrames

encode = msgspec.json.Encoder().encode

# Close codes of the WebSocket protocol.
BROKE_A_LIMIT = 1008
COME_BACK = 1012


class Wire(Protocol):
    """One socket. Neither method ever waits, so a stalled phone holds up nobody."""

    def send(self, *frames: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class Client:
    __slots__ = ("full", "token_hash", "wire")

    def __init__(self, wire: Wire, token_hash: str | None, full: bool) -> None:
        self.wire, self.token_hash, self.full = wire, token_hash, full


class Audience:
    __slots__ = ("_emotes", "_frames", "_limits", "_shown", "clients", "token_hashes")

    def __init__(self, table: Table, limits: Limits) -> None:
        self.clients: list[Client] = []
        self.token_hashes: frozenset[str] = frozenset()
        self._shown, self._limits = table, limits
        self._frames = ViewFrames()
        self._emotes: dict[int, Allowance] = {}

    def add(self, client: Client) -> None:
        alike = [other for other in self.clients if other.token_hash == client.token_hash]
        if client.token_hash is None and len(alike) >= self._limits.watchers:
            raise Refused("too_many_sockets", "This table has all the watchers that it can take.")
        if client.token_hash and len(alike) >= self._limits.sockets_per_person:
            # The oldest is most likely dead, and must not lock its owner out.
            alike[0].wire.close(BROKE_A_LIMIT)
            self.remove(alike[0])
        self._set([*self.clients, client])

    def remove(self, client: Client) -> None:
        self._set([other for other in self.clients if other is not client])

    def dismiss(self) -> None:
        for client in self.clients:
            client.wire.close(COME_BACK)
        self._set([])

    def _set(self, clients: list[Client]) -> None:
        self.clients = clients
        self.token_hashes = frozenset(each.token_hash for each in clients if each.token_hash)

    def show(
        self, table: Table, asker: Client | None = None, reply: bytes | None = None
    ) -> list[Client]:
        """Sends views to those for whom something has changed, and the asker's reply first."""
        viewers = self._viewers(table)
        self._shown = table
        if asker and reply and asker not in viewers:
            asker.wire.send(reply)
        if viewers:
            self.send_views(table, viewers, asker, reply)
        return viewers

    def send_views(
        self,
        table: Table,
        viewers: Iterable[Client],
        asker: Client | None = None,
        reply: bytes | None = None,
    ) -> None:
        public = self._frames.public(table)
        for client in viewers:
            view = public + self._frames.private(table, client.token_hash, client.full)
            if client is asker and reply:
                client.wire.send(reply, view)
            else:
                client.wire.send(view)

    def _viewers(self, table: Table) -> list[Client]:
        shown = self._shown
        if table.version != shown.version or table.clock != shown.clock:
            return self.clients
        if table.game and table.match and shown.match and table.match.held != shown.match.held:
            holder = table.company.at(table.game.to_move[0]).token_hash
            return [client for client in self.clients if holder and client.token_hash == holder]
        return []

    def emote(self, table: Table, sender: Client, emote: EmoteName) -> None:
        person = table.company.holder(sender.token_hash)
        if not (person and person.name):
            raise Refused("not_seated", "You are only watching. Join the table first.")
        self._emotes = {key: it for key, it in self._emotes.items() if not it.is_full()}
        if not self._emotes.setdefault(person.id, Allowance(3, 1 / 3)).spend():
            raise Refused("too_fast", "Let the others get a word in.")
        frame = encode(Emote(person.id, emote))
        for client in self.clients:
            client.wire.send(frame)
