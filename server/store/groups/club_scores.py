"""A club's tables. They store nothing: each is a public leaderboard, read for the members only."""

from collections.abc import Sequence
from typing import NamedTuple

from server.store.db.database import Row, Tx, marks
from server.store.rankings.leaderboards import Entry

# CROSS JOIN makes SQLite start from the members. A leaderboard may hold a thousand times as many.
_AMONG_MEMBERS = """club_members CROSS JOIN bests
    WHERE bests.player = club_members.player AND club = ?"""


class Standing(NamedTuple):
    """How many members are on a leaderboard, and the rank among them of one who may not be."""

    players: int
    rank: int | None


async def entries(tx: Tx, club: str, key: str) -> list[Entry]:
    """The members' entries on one leaderboard, best first."""
    rows = await tx.run(
        f"""SELECT bests.player, score, ms, race FROM {_AMONG_MEMBERS} AND board = ?
        ORDER BY score DESC, ms, place""",
        *(club, key),
    )
    return [Entry._make(row) for row in rows]


async def scores(tx: Tx, club: str, keys: Sequence[str]) -> Sequence[Row]:
    """The key, player, score and time of the members' entries on several leaderboards."""
    query = f"""SELECT board, bests.player, score, ms FROM {_AMONG_MEMBERS}
        AND board IN {marks(keys)}"""
    return await tx.run(query, club, *keys)


async def leaders(tx: Tx, club: str, keys: Sequence[str]) -> dict[str, list[Entry]]:
    """The members who are first on each of these leaderboards, by key. A full tie has several."""
    if not keys:
        return {}
    rows = await tx.run(
        f"""SELECT board, player, score, ms, race FROM (
            SELECT board, bests.player, score, ms, race, place,
                RANK() OVER (PARTITION BY board ORDER BY score DESC, ms) AS standing
            FROM {_AMONG_MEMBERS} AND board IN {marks(keys)}
        ) AS ranked WHERE standing = 1 ORDER BY board, place""",
        *(club, *keys),
    )
    found: dict[str, list[Entry]] = {}
    for key, *entry in rows:
        found.setdefault(key, []).append(Entry._make(entry))
    return found


async def standing(tx: Tx, club: str, key: str, player: str) -> Standing:
    own = await tx.one("SELECT score, ms FROM bests WHERE player = ? AND board = ?", player, key)
    score, ms = own or (0, 0)
    ((players, ahead),) = await tx.run(
        f"""SELECT COUNT(*), COUNT(*) FILTER (WHERE score > ? OR score = ? AND ms < ?)
        FROM {_AMONG_MEMBERS} AND board = ?""",
        *(score, score, ms, club, key),
    )
    return Standing(players, ahead + 1 if own else None)
