"""Bans, void races, replaced names and erasure.

Each takes effect at once on the leaderboards. Whatever grows with history is left to a job.
"""

from server.accounts.player import Player
from server.clock import NEVER
from server.rooms.rules.race import NAMELESS_GHOST
from server.store import jobs
from server.store.accounts import erasure, name_search, players
from server.store.db.database import Tx, marks
from server.store.groups import clubs, events
from server.store.races import ghosts, labels, verdicts
from server.store.rankings import leaderboards, rerating
from server.store.rankings.leaderboards import GameVersion

# Two jobs whose subject is a player.
ENTER_AGAIN = "enter_again"
REPLACE_NAME = "replace_name"
RUNS_A_STEP = 50
_ERASED = "name = '', recovery = NULL, created_at = 0, seen_at = NULL, erased = 1"


class NotFound(LookupError):
    """The operator named something that does not exist."""


async def _existing(tx: Tx, player: str) -> Player:
    found = await players.with_id(tx, player)
    if found is None:
        raise NotFound(f"No player has the id {player!r}. `sameboard find NAME` shows ids.")
    return found


async def set_banned(tx: Tx, player: str, banned: bool) -> str:
    """Returns the player's name."""
    found = await _existing(tx, player)
    await players.revise(tx, player, "banned = ?", int(banned))
    if banned:
        await leaderboards.withdraw(tx, player)
        await name_search.withdraw(tx, player)
    else:
        await jobs.begin(tx, ENTER_AGAIN, player, enter_again, state=0)
    await rerating.start_for(tx, player)
    return found.name


async def set_void(tx: Tx, race: str, void: bool) -> None:
    await tx.take_turn()
    if not await tx.run("UPDATE races SET void = ? WHERE id = ? RETURNING 1", int(void), race):
        raise NotFound(f"No finished race has the id {race!r}. A replay's address ends in it.")
    runs = await verdicts.of_race(tx, race)
    if void:
        displaced = await leaderboards.withdraw_race(tx, race, [run.player for run in runs])
        await leaderboards.add_up_months(tx, runs)
        await jobs.schedule_each(tx, ENTER_AGAIN, displaced, state=0)
    else:
        await leaderboards.enter_runs(tx, runs)
        await name_search.enter_runs(tx, runs)
    if runs and runs[0].mode.rated:
        await rerating.start(tx, GameVersion(runs[0].game, runs[0].version), runs[0].number)


async def enter_again(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    """Offer a player's runs to the leaderboards, from the race whose number is the state."""
    runs = await verdicts.of_player(tx, due.subject, due.state, RUNS_A_STEP)
    await leaderboards.enter_runs(tx, runs)
    await name_search.enter_runs(tx, runs)
    return jobs.Again(runs[-1].number + 1) if len(runs) == RUNS_A_STEP else None


async def replace_name(tx: Tx, player: str, name: str) -> None:
    """Unlike a player's own change of name, this reaches back into the records."""
    await _existing(tx, player)
    await players.revise(tx, player, "name = ?, name_fixed = 1", name)
    await name_search.follow_rename(tx, player)
    # They may have given themselves the same name as a host, or as a club's owner.
    await labels.drop(tx, player)
    await clubs.drop_aliases(tx, player)
    await jobs.begin(tx, REPLACE_NAME, player, replace_name_in_runs, state=(name, NEVER))


async def replace_name_in_runs(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    """The newest first, since those are the ones that people look at."""
    name, before = due.state
    races = await _latest_races(tx, due.subject, before)
    if races:
        await ghosts.rename(tx, due.subject, name, [*races])
        await tx.run(
            f"UPDATE runs SET name = ? WHERE player = ? AND race IN {marks([*races])}",
            name,
            due.subject,
            *races,
        )
    return jobs.Again((name, min(races.values()))) if len(races) == RUNS_A_STEP else None


async def _latest_races(tx: Tx, player: str, before: int = NEVER) -> dict[str, int]:
    """A step's worth of the player's races, with their numbers."""
    rows = await tx.run(
        """SELECT race, number FROM runs WHERE player = ? AND number < ?
        ORDER BY number DESC LIMIT ?""",
        *(player, before, RUNS_A_STEP),
    )
    return {row[0]: row[1] for row in rows}


async def release_name(tx: Tx, player: str) -> str:
    """Let the player choose their name again. Returns the present one."""
    found = await _existing(tx, player)
    await players.revise(tx, player, "name_fixed = 0")
    return found.name


async def set_moderator(tx: Tx, player: str, moderator: bool) -> str:
    """Returns the player's name. They are never pruned, even if they never play."""
    found = await _existing(tx, player)
    await players.revise(tx, player, "moderator = ?, seen_at = NULL", int(moderator))
    return found.name


async def erase(tx: Tx, player: str) -> None:
    """All that stays is the bare id, by which running nodes learn of it."""
    await players.revise(tx, player, _ERASED)
    await ghosts.rename(tx, player, NAMELESS_GHOST, [*await _latest_races(tx, player)])
    await leaderboards.withdraw(tx, player)
    await name_search.withdraw(tx, player)
    for table in ("tokens", "seats", "attempts", "hosted"):
        await tx.run(f"DELETE FROM {table} WHERE player = ?", player)
    await clubs.erase_player(tx, player)
    await events.erase_player(tx, player)
    await labels.drop(tx, player)
    await jobs.cancel(tx, REPLACE_NAME, player)  # It holds a name.
    await jobs.schedule(tx, erasure.JOB, player)
