"""Forgetting visitors who never played and have not come back.

`players.seen_at` is the day of a player's last visit. It becomes NULL once they are found to have
something to lose, and from then on they are kept and not looked at again.
"""

from server.clock import DAY
from server.store import jobs
from server.store.accounts import players
from server.store.db.database import Tx, marks

JOB = "prune"  # The schema adds it, and it never ends.
KEPT_FOR = 90 * DAY
PLAYERS_A_STEP = 200

# A row in any of these keeps its player. Each column needs an index.
KEEPS = (
    ("runs", "player"),
    ("attempts", "player"),
    ("seats", "player"),
    ("hosted", "player"),
    ("club_members", "player"),
    ("former_members", "player"),
    ("event_racers", "player"),
    ("events", "host"),
)


async def is_visit_news(tx: Tx, player: str, now: int) -> bool:
    return bool(
        await tx.run("SELECT 1 FROM players WHERE id = ? AND seen_at < ?", player, now - DAY)
    )


async def note_visit(tx: Tx, player: str, now: int) -> None:
    await tx.run("UPDATE players SET seen_at = ? WHERE id = ? AND seen_at < ?", now, player, now)


async def step(tx: Tx, due: jobs.Due) -> jobs.Again:
    if due.state is None:  # Format 1 noted no visits, so its players get the whole time to return.
        return jobs.Again("begun", at=due.now + KEPT_FOR)
    query = "SELECT id FROM players WHERE seen_at <= ? ORDER BY seen_at LIMIT ?"
    gone = [player for (player,) in await tx.run(query, due.now - KEPT_FOR, PLAYERS_A_STEP)]
    if not gone:
        return jobs.Again(due.state, at=due.now + DAY)
    has_nothing = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE {table}.{column} = players.id)"
        for table, column in KEEPS
    )
    # The last revision must stay, or the next change would reuse a number that nodes have seen.
    await tx.run(
        f"""DELETE FROM players WHERE id IN {marks(gone)} AND recovery IS NULL AND banned = 0
        AND (revision = 0 OR revision < ?) AND {has_nothing}""",
        *(*gone, await players.last_revision(tx)),
    )
    await tx.run(
        f"""DELETE FROM tokens WHERE player IN {marks(gone)}
        AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player)""",
        *gone,
    )
    await tx.run(f"UPDATE players SET seen_at = NULL WHERE id IN {marks(gone)}", *gone)
    return jobs.Again(due.state)
