"""A player has one seat in the whole installation. The store says where."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from server.rooms.rules import stored
from server.rooms.runtime.connections import Peers
from server.rooms.runtime.local import LocalRooms
from server.store.commit.writer import Writer
from server.store.db.database import Tx
from server.store.rooms import journal


class Seat(NamedTuple):
    """Where a player sits, as `welcome` tells it."""

    room: str | None = None  # Its code.
    racing: bool = False
    hosting: str | None = None  # The code of an open room that they own, and have no seat in.
    old_codes: Sequence[str] = ()


async def seat_of(tx: Tx, player: str) -> Seat:
    """The room to go back to. One whose only race is over is not worth it."""
    row = await journal.room_of(tx, player)
    owned = await journal.rooms_owned_by(tx, player)
    hosting = next((each.code for each in owned if row is None or each.id != row.id), None)
    if row is None:
        return Seat(hosting=hosting)
    room = stored.load(row.state, row.code)
    if room.current_race and room.current_race.finished:
        return Seat(hosting=hosting)
    return Seat(room.code, room.is_racing(player), hosting, room.old_codes)


async def room_with_code(tx: Tx, code: str, player: str) -> str | None:
    """An old code still leads a player to their seat, and to a room that they own."""
    if room := await journal.room_with_code(tx, code):
        return room
    for row in (await journal.room_of(tx, player), *await journal.rooms_owned_by(tx, player)):
        if row and code in stored.load(row.state, row.code).old_codes:
            return row.id
    return None


async def seated_elsewhere_at(tx: Tx, player: str, room: str) -> int:
    """When the player took the seat that they have in some other room, or else 0."""
    row = await journal.room_of(tx, player)
    if row is None or row.id == room:
        return 0
    member = stored.load(row.state, row.code).members.get(player)
    return member.seated_at if member else 0


class Seats:
    """Frees a player's old seat when they take a new one, on whichever node that is."""

    def __init__(self, rooms: LocalRooms, writer: Writer, peers: Peers | None) -> None:
        self._rooms = rooms
        self._writer = writer
        self._peers = peers

    def vacate(self, room: str, player: str, client: str, at: int) -> None:
        """`player` took a seat outside `room` at `at`, through the connection `client`."""
        if runner := self._rooms.by_id.get(room):
            runner.vacate(player, client, at)
        elif self._peers:
            self._peers.vacate(room, player, client, at)

    def compare_with_store(self) -> None:
        """Make up for any `vacate` that was lost on its way here."""
        runners = self._rooms.all()

        def compare(seated: dict[str, set[str]]) -> None:
            for runner in runners:
                runner.keep_only(seated.get(runner.room.id, set()))

        # In a batch, so that each seat here is either in the answer or still being claimed.
        self._writer.add(None, partial(journal.seats_on, node=self._writer.node), compare)
