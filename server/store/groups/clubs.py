"""Clubs and their members. `server/clubs/rules.py` decides who may change what."""

from typing import NamedTuple

from server.store.db.database import Tx
from server.store.groups import events


class Club(NamedTuple):
    """A club. `code` is its invite."""

    id: str
    name: str
    code: str
    owner: str


class Member(NamedTuple):
    """A member, under the name that the owner has given them, or else their own."""

    player: str
    name: str
    program: bool = False


_COLUMNS = "clubs.id, clubs.name, code, owner"


async def with_member(tx: Tx, club: str, player: str) -> Club | None:
    """The club, if the player is in it. To anybody else it does not exist."""
    row = await tx.one(
        f"""SELECT {_COLUMNS} FROM club_members JOIN clubs ON clubs.id = club
        WHERE club = ? AND player = ?""",
        *(club, player),
    )
    return Club._make(row) if row else None


async def with_id(tx: Tx, club: str) -> Club | None:
    row = await tx.one(f"SELECT {_COLUMNS} FROM clubs WHERE id = ?", club)
    return Club._make(row) if row else None


async def with_code(tx: Tx, code: str) -> Club | None:
    row = await tx.one(f"SELECT {_COLUMNS} FROM clubs WHERE code = ?", code)
    return Club._make(row) if row else None


async def of_player(tx: Tx, player: str) -> list[Club]:
    """In the order in which the player joined them."""
    rows = await tx.run(
        f"""SELECT {_COLUMNS} FROM club_members JOIN clubs ON clubs.id = club
        WHERE player = ? ORDER BY place""",
        player,
    )
    return [Club._make(row) for row in rows]


async def members(tx: Tx, club: str) -> list[Member]:
    """In the order in which they joined."""
    rows = await tx.run(
        """SELECT player, COALESCE(alias, name), program FROM club_members
        JOIN players ON players.id = player WHERE club = ? ORDER BY place""",
        club,
    )
    return [Member(player, name, bool(program)) for player, name, program in rows]


async def aliases(tx: Tx, club: str) -> dict[str, str]:
    """The names that the owner has given, by player, in the order of joining."""
    query = """SELECT player, alias FROM club_members WHERE club = ? AND alias IS NOT NULL
        ORDER BY place"""
    return {row[0]: row[1] for row in await tx.run(query, club)}


async def size(tx: Tx, club: str) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM club_members WHERE club = ?", club))


async def contenders(tx: Tx, club: str, *, programs: bool) -> int:
    """How many members can be in its people's tables, or in its programs'."""
    query = """SELECT COUNT(*) FROM club_members JOIN players ON players.id = player
        WHERE club = ? AND program = ?"""
    return int(await tx.value(query, club, int(programs)))


async def are_mates(tx: Tx, player: str, other: str) -> bool:
    shared = """SELECT 1 FROM club_members AS one JOIN club_members AS two ON one.club = two.club
        WHERE one.player = ? AND two.player = ? LIMIT 1"""
    return bool(await tx.run(shared, player, other))


async def was_removed(tx: Tx, club: str, player: str) -> bool:
    """Whether the owner has removed the player since the invite was last changed."""
    query = "SELECT removed FROM former_members WHERE club = ? AND player = ?"
    return bool(await tx.value(query, club, player))


async def save(tx: Tx, club: Club) -> None:
    await tx.insert(
        "clubs (id, name, code, owner)",
        [club],
        """ON CONFLICT (id)
        DO UPDATE SET name = excluded.name, code = excluded.code, owner = excluded.owner""",
    )


async def fix_name(tx: Tx, club: str, name: str) -> None:
    """A moderator's choice, which the owner cannot change."""
    await tx.run("UPDATE clubs SET name = ?, name_fixed = 1 WHERE id = ?", name, club)


async def is_name_fixed(tx: Tx, club: str) -> bool:
    return bool(await tx.value("SELECT name_fixed FROM clubs WHERE id = ?", club))


async def add_member(tx: Tx, club: str, player: str) -> None:
    """One who comes back has the name that the owner gave them before."""
    alias = await tx.value(
        "DELETE FROM former_members WHERE club = ? AND player = ? RETURNING alias", club, player
    )
    # After the club's other members, and after the player's other clubs.
    last = await tx.value(
        "SELECT MAX(place) FROM club_members WHERE club = ? OR player = ?", club, player
    )
    await tx.insert(
        "club_members (club, player, alias, place)",
        [(club, player, alias, (last or 0) + 1)],
    )


async def set_alias(tx: Tx, club: str, player: str, alias: str | None) -> None:
    await tx.run(
        "UPDATE club_members SET alias = ? WHERE club = ? AND player = ?", alias, club, player
    )


async def drop_aliases(tx: Tx, player: str) -> None:
    for table in ("club_members", "former_members"):
        await tx.run(f"UPDATE {table} SET alias = NULL WHERE player = ?", player)


async def drop_member(tx: Tx, club: Club, player: str, *, removed: bool = False) -> None:
    """An owner's club passes to the member who has been in it longest, or closes if none is."""
    alias = await tx.value(
        "DELETE FROM club_members WHERE club = ? AND player = ? RETURNING alias", club.id, player
    )
    if alias or removed:
        await tx.insert(
            "former_members (club, player, alias, removed)",
            [(club.id, player, alias, int(removed))],
        )
    if player != club.owner:
        return
    successor = await tx.value(
        """SELECT player FROM club_members JOIN players ON players.id = player
        WHERE club = ? ORDER BY program, banned, place LIMIT 1""",
        club.id,
    )
    if successor:
        await save(tx, club._replace(owner=successor))
    else:
        await close(tx, club.id)


async def forget_removals(tx: Tx, club: str) -> None:
    await tx.run("DELETE FROM former_members WHERE club = ? AND alias IS NULL", club)
    await tx.run("UPDATE former_members SET removed = 0 WHERE club = ?", club)


async def close(tx: Tx, club: str) -> None:
    """Its members' dailies and its races are their own, and stay."""
    for table in ("club_members", "former_members", "club_rooms"):
        await tx.run(f"DELETE FROM {table} WHERE club = ?", club)
    await events.delete_of_club(tx, club)
    await tx.run("DELETE FROM clubs WHERE id = ?", club)


async def erase_player(tx: Tx, player: str) -> None:
    for club in await of_player(tx, player):
        await drop_member(tx, club, player)
    await tx.run("DELETE FROM former_members WHERE player = ?", player)
