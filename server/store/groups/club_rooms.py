"""The rooms that were opened from a club's page. A room's id is also that of its series."""

from typing import NamedTuple

from server.store.db.database import Tx

KEPT = 100  # For each club.


class OpenRoom(NamedTuple):
    """A club's room that can still be joined."""

    id: str
    code: str
    club: str
    club_name: str
    at: int


class Series(NamedTuple):
    """A club's room in which a race has finished."""

    id: str
    at: int
    rounds: int


async def add(tx: Tx, club: str, room: str, now: int) -> None:
    """Also forgets the rooms that closed without a race, and the oldest of too many."""
    await tx.insert("club_rooms (room, club, at)", [(room, club, now)])
    await tx.run(
        """DELETE FROM club_rooms WHERE club = ?
        AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = room)
        AND NOT EXISTS (SELECT 1 FROM races WHERE series = room)""",
        club,
    )
    await tx.run(
        """DELETE FROM club_rooms WHERE club = ? AND room NOT IN
        (SELECT room FROM club_rooms WHERE club = ? ORDER BY at DESC LIMIT ?)""",
        *(club, club, KEPT),
    )


async def open_in(tx: Tx, club: str) -> list[OpenRoom]:
    return await _open(tx, "club = ?", club)


async def opened_since(tx: Tx, moment: int) -> list[OpenRoom]:
    return await _open(tx, "at >= ?", moment)


async def _open(tx: Tx, condition: str, value: str | int) -> list[OpenRoom]:
    """Newest first."""
    rows = await tx.run(
        f"""SELECT room, rooms.code, club, clubs.name, at FROM club_rooms
        JOIN rooms ON rooms.id = room JOIN clubs ON clubs.id = club
        WHERE {condition} ORDER BY at DESC, room""",
        value,
    )
    return [OpenRoom._make(row) for row in rows]


async def series(tx: Tx, club: str, limit: int, offset: int) -> list[Series]:
    """Newest first."""
    rows = await tx.run(
        """SELECT room, at, (SELECT COUNT(*) FROM races WHERE series = room) FROM club_rooms
        WHERE club = ? AND EXISTS (SELECT 1 FROM races WHERE series = room)
        ORDER BY at DESC, room LIMIT ? OFFSET ?""",
        *(club, limit, offset),
    )
    return [Series._make(row) for row in rows]
