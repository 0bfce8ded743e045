"""Players without sign-up. Tokens and recovery codes are kept only as hashes."""

from hashlib import sha256

from server.accounts.player import Player
from server.store.accounts import name_search
from server.store.db.database import Row, Tx

MAX_DEVICES = 20
_COLUMNS = "id, name, banned, erased, name_fixed, moderator, program"


def _player(row: Row) -> Player:
    return Player(row[0], row[1], *map(bool, row[2:]))


def _hash(secret: str) -> str:
    # The secrets are long and random, so a slow hash would add nothing.
    return sha256(secret.encode()).hexdigest()


async def _where(tx: Tx, condition: str, value: str) -> Player | None:
    row = await tx.one(f"SELECT {_COLUMNS} FROM players WHERE erased = 0 AND {condition}", value)
    return _player(row) if row else None


async def with_id(tx: Tx, player: str) -> Player | None:
    return await _where(tx, "id = ?", player)


async def with_token(tx: Tx, token: str) -> Player | None:
    return await _where(tx, "id = (SELECT player FROM tokens WHERE hash = ?)", _hash(token))


async def with_recovery(tx: Tx, code: str) -> Player | None:
    return await _where(tx, "recovery = ?", _hash(code))


async def create(tx: Tx, player: Player, token: str, now: int) -> None:
    row = (player.id, player.name, int(player.program), now, now)
    await tx.insert("players (id, name, program, created_at, seen_at)", [row])
    await tx.insert("tokens", [(_hash(token), player.id, now)])


async def add_token(tx: Tx, player: str, token: str, now: int) -> None:
    """Let one more device in. Past `MAX_DEVICES`, the oldest is signed out."""
    await tx.run(
        """DELETE FROM tokens WHERE player = ? AND hash NOT IN
        (SELECT hash FROM tokens WHERE player = ? ORDER BY created_at DESC LIMIT ?)""",
        *(player, player, MAX_DEVICES - 1),
    )
    await tx.insert("tokens", [(_hash(token), player, now)])


async def set_recovery(tx: Tx, player: str, code: str) -> None:
    await tx.run("UPDATE players SET recovery = ? WHERE id = ?", _hash(code), player)


async def is_erased(tx: Tx, player: str) -> bool:
    return bool(await tx.value("SELECT erased FROM players WHERE id = ?", player))


async def named_like(tx: Tx, text: str, most: int) -> list[Player]:
    """The newest first. Python compares, since SQLite knows the case of ASCII letters only."""
    rows = await tx.run(f"SELECT {_COLUMNS} FROM players WHERE erased = 0 ORDER BY created_at DESC")
    wanted = name_search.searchable(text)
    return [_player(row) for row in rows if wanted in name_search.searchable(row[1])][:most]


async def rename(tx: Tx, player: str, name: str) -> Player | None:
    """A player's own change, which leaves a fixed name alone. Gives the player as they now are."""
    await tx.take_turn()
    found = await with_id(tx, player)
    if found is None or found.name_fixed:
        return found
    await revise(tx, player, "name = ?", name)
    await name_search.follow_rename(tx, player)
    return found._replace(name=name)


async def revise(tx: Tx, player: str, change: str, *values: str | int) -> None:
    """Change a player under a new revision, which is how every running node learns of it."""
    await tx.take_turn()
    await tx.run(
        f"UPDATE players SET {change}, revision = ? WHERE id = ? AND erased = 0",
        *(*values, await last_revision(tx) + 1, player),
    )


async def last_revision(tx: Tx) -> int:
    return int(await tx.value("SELECT MAX(revision) FROM players") or 0)


async def revised_since(tx: Tx, revision: int) -> list[tuple[int, Player]]:
    query = f"SELECT revision, {_COLUMNS} FROM players WHERE revision > ? ORDER BY revision"
    return [(row[0], _player(row[1:])) for row in await tx.run(query, revision)]
