"""How a rename, a ban or an erasure reaches the rooms and connections of every node."""

from collections.abc import Callable, Mapping, Sequence

from server.accounts.player import Player
from server.store.accounts import players
from server.store.db.database import Database

OnChange = Callable[[Mapping[str, Player]], None]


class PlayerChanges:
    """Reads the players who have changed since its last look, and tells its subscribers."""

    def __init__(self, db: Database, subscribers: Sequence[OnChange]) -> None:
        self._db = db
        self._subscribers = subscribers
        self._revision = 0

    async def skip_past(self) -> None:
        """What changed before this node started is in the store, where it is read when needed."""
        self._revision = await self._db.read(players.last_revision)

    async def publish(self) -> None:
        revised = await self._db.read_statement(players.revised_since, self._revision)
        # Another call may have got there first.
        news = {player.id: player for revision, player in revised if revision > self._revision}
        if news:
            self._revision = revised[-1][0]
            for subscriber in self._subscribers:
                subscriber(news)
