"""Deleting an erased player's runs and ratings in small steps. Until then, readers skip them."""

from server.clock import HOUR, SECOND
from server.rooms.rules.race import NAMELESS_GHOST
from server.store import jobs
from server.store.db.database import Tx
from server.store.races import challenges, ghosts
from server.store.rankings import anchors

JOB = "erase"  # Its subject is the player, and its state the time until which it may wait.
LONGEST_WAIT = HOUR
LOOKS_AGAIN_AFTER = 10 * SECOND
RACES_A_STEP = 10
RIVALS_A_STEP = 100


async def step(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    player, rivals = due.subject, 0
    waits_until = due.now + LONGEST_WAIT if due.state is None else due.state
    if due.now < waits_until and await _rating_is_needed(tx, player):
        return jobs.Again(waits_until, at=due.now + LOOKS_AGAIN_AFTER)
    if await challenges.erase_some(tx, player):
        return jobs.Again()
    oldest = await tx.run(
        "SELECT race, number, rank FROM runs WHERE player = ? ORDER BY number LIMIT ?",
        *(player, RACES_A_STEP + 1),
    )
    await ghosts.rename(tx, player, NAMELESS_GHOST, [race for race, _, _ in oldest])
    for done, (race, number, rank) in enumerate(oldest):
        if done == RACES_A_STEP or rivals >= RIVALS_A_STEP:
            await _delete_ratings_before(tx, player, number)
            return jobs.Again(0)
        rivals += await _remove_run(tx, race, player, rank)
    await tx.run("DELETE FROM ratings WHERE player = ?", player)
    return None


async def _rating_is_needed(tx: Tx, player: str) -> bool:
    """Whether they were in a race that is still under way, whose winner would gain too little."""
    if not await tx.run("SELECT 1 FROM ratings WHERE player = ? LIMIT 1", player):
        return False
    unfinished = "race IS NOT NULL AND NOT EXISTS (SELECT 1 FROM races WHERE races.id = race)"
    query = f"SELECT 1 FROM rooms WHERE {unfinished} AND state LIKE ? LIMIT 1"
    return bool(await tx.run(query, f'%"{player}"%'))


async def _delete_ratings_before(tx: Tx, player: str, number: int) -> None:
    """The last in each game stays, since a later run that has no rating is kept with that one."""
    await tx.run(
        """DELETE FROM ratings WHERE player = ? AND number < ? AND number NOT IN (
            SELECT MAX(number) FROM ratings WHERE player = ? AND number < ? GROUP BY game
        )""",
        *(player, number, player, number),
    )


async def _remove_run(tx: Tx, race: str, player: str, rank: int) -> int:
    """Close the gap that it leaves, so that the record still verifies. Returns the runs left."""
    # Format 1 stored no points. They follow from the ranks, which are about to change.
    await tx.run(
        """UPDATE runs SET round_won = CASE WHEN rank = 1 THEN 1 ELSE 0 END, points = 1 + beaten
        FROM (
            SELECT player AS racer, COUNT(*) OVER () - COUNT(*) OVER (ORDER BY rank) AS beaten
            FROM runs WHERE race = ?
        ) AS field WHERE race = ? AND player = racer AND points = 0""",
        *(race, race),
    )
    await anchors.keep_erased(tx, race, player)
    await tx.run("DELETE FROM runs WHERE race = ? AND player = ?", race, player)
    await tx.run("UPDATE runs SET rank = rank - 1 WHERE race = ? AND rank > ?", race, rank)
    left = int(await tx.value("SELECT COUNT(*) FROM runs WHERE race = ?", race))
    if not left:
        await tx.run("DELETE FROM races WHERE id = ?", race)
    return left
