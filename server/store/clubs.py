"""Clubs and their members."""

from typing import NamedTuple

from server.store.db.database import Tx


class Club(NamedTuple):
    """A club. `code` is its invite."""

    id: str
    name: str
    code: str
    owner: str


_COLUMNS = "clubs.id, clubs.name, code, owner"


async def with_member(tx: Tx, club: str, player: str) -> Club | None:
    """The club, if the player is in it. To anybody else it does not exist."""
    row = await tx.one(
        f"""SELECT {_COLUMNS} FROM club_members JOIN clubs ON clubs.id = club
        WHERE club = ? AND player = ?""",
        *(club, player),
    )
    return Club._make(row) if row else None


async def of_player(tx: Tx, player: str) -> list[Club]:
    """In the order in which the player joined them."""
    rows = await tx.run(
        f"""SELECT {_COLUMNS} FROM club_members JOIN clubs ON clubs.id = club
        WHERE player = ? ORDER BY joined_at, club""",
        player,
    )
    return [Club._make(row) for row in rows]
