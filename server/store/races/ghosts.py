"""A ghost's run that was stored in format 1 carries the name of the player whom it copies."""

from collections.abc import Sequence

from server.rooms.rules.race import GHOST
from server.store.db.database import Tx, marks


async def rename(tx: Tx, player: str, name: str, races: Sequence[str]) -> None:
    """Rename the ghosts of the player's runs in these races, while those have their old names.

    A ghost's row names no player, so it is known by having the name and the seed of such a run.
    """
    if not races:
        return
    await tx.run(
        f"""UPDATE runs SET name = ? WHERE player = '{GHOST}' AND race IN (
            SELECT ghost.race FROM runs AS ghost JOIN races ON races.id = ghost.race
            WHERE ghost.player = '{GHOST}'
            AND ghost.name IN (SELECT name FROM runs WHERE player = ? AND race IN {marks(races)})
            AND seed IN (SELECT seed FROM races WHERE id IN {marks(races)})
        )""",
        *(name, player, *races, *races),
    )
