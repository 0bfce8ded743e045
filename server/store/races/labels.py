"""Names that a host's decisions have put on runs which were already stored.

A label covers a player's runs in one series, up to the moment of the decision. The runs stay as
they are, so a decision costs the same however long the series has been.
"""

from collections.abc import Mapping

from server.store.db.database import Tx, chunks, marks

# For a query that has `runs`, and the `series` of their race as `races.series`.
JOIN = """LEFT JOIN labels ON labels.series = races.series AND labels.labelled = runs.player
    AND labels.up_to >= runs.number"""
NAME = "COALESCE(labels.label, runs.name)"


async def put(tx: Tx, series: str, names: Mapping[str, str]) -> None:
    """`names` is by player."""
    await tx.take_turn()
    up_to = await tx.value("SELECT MAX(number) FROM races") or 0
    await tx.insert(
        "labels (labelled, series, label, up_to)",
        [(player, series, name, up_to) for player, name in names.items()],
        """ON CONFLICT (labelled, series)
        DO UPDATE SET label = excluded.label, up_to = excluded.up_to""",
    )
    # An erasure may be newer than the room knows.
    for some in chunks(list(names)):
        erased = f"SELECT id FROM players WHERE erased = 1 AND id IN {marks(some)}"
        await tx.run(f"DELETE FROM labels WHERE labelled IN ({erased})", *some)


async def put_in_club(tx: Tx, club: str, player: str, name: str) -> None:
    """In each series of the club's rooms and events that the player has raced in."""
    await tx.run(
        """INSERT INTO labels (labelled, series, label, up_to)
        SELECT player, series, ?, MAX(runs.number) FROM races JOIN runs ON race = races.id
        WHERE player = ? AND series IN (
            SELECT room FROM club_rooms WHERE club = ? UNION SELECT room FROM events WHERE club = ?
        ) GROUP BY player, series
        ON CONFLICT (labelled, series)
        DO UPDATE SET label = excluded.label, up_to = excluded.up_to""",
        *(name, player, club, club),
    )


async def drop(tx: Tx, player: str) -> None:
    await tx.run("DELETE FROM labels WHERE labelled = ?", player)
