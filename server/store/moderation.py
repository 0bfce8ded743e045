"""Bans, void races and erasure. Leaderboards and ratings are rebuilt from the stored runs."""

from server.store import leaderboards, players, ratings, results
from server.store.db.database import Tx
from server.store.leaderboards import Entry, GameVersion


class NotFound(LookupError):
    """The operator named a player or a race that does not exist."""


async def _existing(tx: Tx, player: str) -> players.Player:
    found = await players.with_id(tx, player)
    if found is None:
        raise NotFound(f"No player has the id {player!r}. A leaderboard's API rows show the ids.")
    return found


async def set_banned(tx: Tx, player: str, banned: bool) -> str:
    """Returns the player's name."""
    found = await _existing(tx, player)
    await players.revise(tx, player, "banned = ?", int(banned))
    await _enter_again(tx, player)
    rated = await tx.run(
        """SELECT DISTINCT game, version FROM runs JOIN races ON races.id = race
        WHERE player = ? AND unranked IS NULL AND day IS NULL""",
        player,
    )
    for game, version in rated:
        await ratings.rebuild(tx, GameVersion(game, version))
    return found.name


async def set_void(tx: Tx, race: str, void: bool) -> None:
    await tx.take_turn()
    row = await tx.one(
        "UPDATE races SET void = ? WHERE id = ? RETURNING game, version, day", int(void), race
    )
    if row is None:
        raise NotFound(f"No finished race has the id {race!r}. A replay's address ends in it.")
    for (player,) in await tx.run("SELECT player FROM runs WHERE race = ? AND bot = 0", race):
        await _enter_again(tx, player)
    if row[2] is None:
        await ratings.rebuild(tx, GameVersion(row[0], row[1]))


async def replace_name(tx: Tx, player: str, name: str) -> None:
    """Unlike a player's own change of name, this reaches back into the records."""
    await _existing(tx, player)
    await players.rename(tx, player, name)
    await tx.run("UPDATE runs SET name = ? WHERE player = ?", name, player)


async def erase(tx: Tx, player: str) -> None:
    """All that stays is the bare id, by which running nodes learn of it."""
    await players.revise(tx, player, "name = '', recovery = NULL, created_at = 0, erased = 1")
    await leaderboards.withdraw(tx, player)
    for table in ("tokens", "seats", "attempts", "ratings"):
        await tx.run(f"DELETE FROM {table} WHERE player = ?", player)
    for (race,) in await tx.run("DELETE FROM runs WHERE player = ? RETURNING race", player):
        await results.rank_again(tx, race)
        await tx.run(
            "DELETE FROM races WHERE id = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE race = ?)",
            *(race, race),
        )


async def _enter_again(tx: Tx, player: str) -> None:
    """Put a player's runs on the leaderboards anew. Their ratings stay, for `rebuild` to settle."""
    await leaderboards.withdraw(tx, player, ratings_too=False)
    runs = await tx.run(
        """SELECT game, version, at, day, score, ms, race FROM runs
        JOIN races ON races.id = race JOIN players ON players.id = player
        WHERE player = ? AND unranked IS NULL AND void = 0 AND banned = 0 ORDER BY runs.number""",
        player,
    )
    for game, version, at, day, score, ms, race in runs:
        for key in leaderboards.keys_of_run(GameVersion(game, version), at, day):
            await leaderboards.enter(tx, key, [Entry(player, score, ms, race)])
