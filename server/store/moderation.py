"""Bans, void races and erasure. Leaderboards and ratings are rebuilt from the stored runs."""

from collections.abc import Sequence

from server.accounts.player import Player
from server.store import leaderboards, players, ratings, results, verdicts
from server.store.db.database import Tx
from server.store.leaderboards import GameVersion
from server.store.verdicts import JudgedRun


class NotFound(LookupError):
    """The operator named a player or a race that does not exist."""


async def _existing(tx: Tx, player: str) -> Player:
    found = await players.with_id(tx, player)
    if found is None:
        raise NotFound(f"No player has the id {player!r}. A leaderboard's API rows show the ids.")
    return found


async def set_banned(tx: Tx, player: str, banned: bool) -> str:
    """Returns the player's name."""
    found = await _existing(tx, player)
    await players.revise(tx, player, "banned = ?", int(banned))
    await _count_again(tx, await verdicts.of_player(tx, player))
    return found.name


async def set_void(tx: Tx, race: str, void: bool) -> None:
    await tx.take_turn()
    if not await tx.run("UPDATE races SET void = ? WHERE id = ? RETURNING 1", int(void), race):
        raise NotFound(f"No finished race has the id {race!r}. A replay's address ends in it.")
    await _count_again(tx, await verdicts.of_race(tx, race))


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


async def _count_again(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Rebuild all that these runs can count for, now that their verdicts may have changed."""
    for player in sorted({run.player for run in runs}):
        await leaderboards.rebuild(tx, player)
    for game in sorted({GameVersion(run.game, run.version) for run in runs if run.mode.rated}):
        await ratings.rebuild(tx, game)
