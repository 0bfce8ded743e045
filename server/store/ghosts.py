"""A ghost's run, in somebody else's challenge, carries the name of the player whom it copies."""

from server.rooms.rules.race import GHOST
from server.store.db.database import Tx


async def rename(tx: Tx, player: str, name: str) -> None:
    """Call it while the player's own runs still have their old names.

    A ghost's row names no player, so it is known by having the name and the seed of such a run.
    """
    await tx.run(
        f"""UPDATE runs SET name = ? WHERE player = '{GHOST}' AND race IN (
            SELECT ghost.race FROM runs AS ghost JOIN races ON races.id = ghost.race
            WHERE ghost.player = '{GHOST}'
            AND ghost.name IN (SELECT name FROM runs WHERE player = ?)
            AND seed IN (SELECT seed FROM runs JOIN races ON races.id = race WHERE player = ?)
        )""",
        *(name, player, player),
    )
