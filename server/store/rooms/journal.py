"""Live rooms: one row a room, a row a seat, and the moves of each race under way."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from server.store.db.database import Tx, chunks, marks
from server.store.rooms.nodes import PARKED
from shared.run import TimedMove

Moves = dict[tuple[str, int], list[TimedMove]]  # By race and lane.


class RoomRow(NamedTuple):
    """A live room. `state` is as `rooms/rules/stored.py` writes it."""

    id: str
    code: str
    gathering: str | None  # The queue, while this is its one quick match that waits for racers.
    race: str | None
    state: str
    owner: str | None = None


class Orphan(NamedTuple):
    """A room that no node has run since `paused_at`, and the players with a seat in it."""

    id: str
    code: str
    state: str
    paused_at: int
    seated: set[str]


class Attempt(NamedTuple):
    """A player's one try at a daily."""

    player: str
    day: str
    game: str
    version: str
    own_day: str | None = None  # The date where the player is.
    utc_offset: int = 0


async def open_room(
    tx: Tx, row: RoomRow, node: str | None, attempt: Attempt | None, paused_at: int | None = None
) -> bool:
    """False if its code, its game's quick match or the daily attempt is somebody else's.

    With `paused_at`, its time stands still from then until it is first saved. Without a `node`,
    the first to look adopts it.
    """
    opening = """INSERT INTO rooms (id, code, gathering, race, state, owner, node, paused_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING RETURNING 1"""
    if not await tx.run(opening, *row, node, paused_at):
        return False
    if attempt is None:
        return True
    claim = """INSERT INTO attempts (player, day, game, room, own_day, utc_offset)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1"""
    place = (attempt.own_day, attempt.utc_offset)
    if not await tx.run(claim, attempt.player, attempt.day, attempt.game, row.id, *place):
        await tx.run("DELETE FROM rooms WHERE id = ?", row.id)
        return False
    # The day's first attempt settles its version.
    first = (attempt.game, attempt.day, attempt.version)
    await tx.insert("dailies (game, day, version)", [first], "ON CONFLICT DO NOTHING")
    return True


async def save_room(tx: Tx, row: RoomRow) -> None:
    await tx.run(
        """UPDATE rooms SET gathering = ?, race = ?, state = ?, owner = ?, paused_at = NULL
        WHERE id = ?""",
        *(row.gathering, row.race, row.state, row.owner, row.id),
    )


async def change_code(tx: Tx, room: str, code: str) -> bool:
    change = """UPDATE rooms SET code = ?
        WHERE id = ? AND NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?) RETURNING 1"""
    return bool(await tx.run(change, code, room, code))


async def close_room(tx: Tx, room: str) -> None:
    await tx.run("DELETE FROM journal WHERE race = (SELECT race FROM rooms WHERE id = ?)", room)
    await tx.run("DELETE FROM seats WHERE room = ?", room)
    await tx.run("DELETE FROM rooms WHERE id = ?", room)


async def take_seat(tx: Tx, player: str, room: str) -> str | None:
    """Returns the other room in which the player had a seat until now, if any."""
    previous: str | None = await tx.value(
        """INSERT INTO seats VALUES (?, ?, NULL) ON CONFLICT (player)
        DO UPDATE SET previous = seats.room, room = excluded.room RETURNING previous""",
        *(player, room),
    )
    return None if previous == room else previous


async def take_seat_if_none(tx: Tx, player: str, room: str) -> None:
    await tx.insert("seats", [(player, room, None)], "ON CONFLICT DO NOTHING")


async def seats_on(tx: Tx, node: str) -> dict[str, set[str]]:
    """Who has a seat in each of a node's rooms."""
    seated = defaultdict(set)
    query = "SELECT room, player FROM seats JOIN rooms ON rooms.id = seats.room WHERE node = ?"
    for room, player in await tx.run(query, node):
        seated[room].add(player)
    return seated


async def free_seat(tx: Tx, player: str, room: str) -> None:
    await tx.run("DELETE FROM seats WHERE player = ? AND room = ?", player, room)


async def room_of(tx: Tx, player: str) -> RoomRow | None:
    """The room in which a player has a seat, unless it has failed."""
    row = await tx.one(
        """SELECT id, code, gathering, race, state, owner
        FROM seats JOIN rooms ON rooms.id = seats.room
        WHERE player = ? AND COALESCE(node, '') <> ?""",
        *(player, PARKED),
    )
    return RoomRow(*row) if row else None


async def rooms_owned_by(tx: Tx, player: str) -> list[RoomRow]:
    """The two with the most people: one may hold the player's seat, and the other miss them."""
    rows = await tx.run(
        """SELECT id, code, gathering, race, state, owner FROM rooms
        WHERE owner = ? AND COALESCE(node, '') <> ?
        AND EXISTS (SELECT 1 FROM seats WHERE room = rooms.id)
        ORDER BY (SELECT COUNT(*) FROM seats WHERE room = rooms.id) DESC LIMIT 2""",
        *(player, PARKED),
    )
    return [RoomRow(*row) for row in rows]


async def room_with_id(tx: Tx, room: str) -> RoomRow | None:
    row = await tx.one("SELECT id, code, gathering, race, state FROM rooms WHERE id = ?", room)
    return RoomRow(*row) if row else None


async def room_with_code(tx: Tx, code: str) -> str | None:
    room: str | None = await tx.value("SELECT id FROM rooms WHERE code = ?", code)
    return room


async def gathering_room(tx: Tx, queue: str) -> str | None:
    room: str | None = await tx.value("SELECT id FROM rooms WHERE gathering = ?", queue)
    return room


async def node_of(tx: Tx, room: str) -> str | None:
    """The node that runs a room: empty while none does, and None if there is no such room."""
    return (await nodes_of(tx, [room])).get(room)


async def nodes_of(tx: Tx, rooms: Sequence[str]) -> dict[str, str]:
    nodes: dict[str, str] = {}
    for some in chunks(rooms):
        query = f"SELECT id, COALESCE(node, '') FROM rooms WHERE id IN {marks(some)}"
        nodes |= {row[0]: row[1] for row in await tx.run(query, *some)}
    return nodes


async def has_orphans(tx: Tx) -> bool:
    return bool(await tx.run("SELECT 1 FROM rooms WHERE node IS NULL LIMIT 1"))


async def adopt(tx: Tx, node: str, most: int) -> tuple[list[Orphan], Moves]:
    """Take over rooms that no node runs, with the moves of their races."""
    rows = await tx.run(
        """UPDATE rooms SET node = ?
        WHERE node IS NULL AND id IN (SELECT id FROM rooms WHERE node IS NULL LIMIT ?)
        RETURNING id, code, state, paused_at, race""",
        *(node, most),
    )
    orphans = {room: Orphan(room, code, state, at, set()) for room, code, state, at, _ in rows}
    if not orphans:
        return [], {}
    seats = f"SELECT room, player FROM seats WHERE room IN {marks(rows)}"
    for room, player in await tx.run(seats, *orphans):
        orphans[room].seated.add(player)
    return list(orphans.values()), await _moves_of(tx, [row[4] or "" for row in rows])


async def _moves_of(tx: Tx, races: Sequence[str]) -> Moves:
    """The moves of these races: from the journal, or from the record of one that has finished."""
    moves: Moves = defaultdict(list)
    live = await tx.run(f"SELECT race, moves FROM journal WHERE race IN {marks(races)}", *races)
    for race, lane, _, ms, move in sorted(
        (r, *each) for r, text in live for each in json.loads(text)
    ):
        moves[race, lane].append((ms, move))
    recorded = f"SELECT race, seat, moves FROM runs WHERE race IN {marks(races)}"
    for race, lane, text in await tx.run(recorded, *races):
        moves[race, lane] = [(ms, move) for ms, move in json.loads(text)]
    return moves
