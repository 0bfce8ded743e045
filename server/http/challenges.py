"""The API's routes about challenges: a link's table, and who has tried a player's runs."""

from server.accounts.player import Player
from server.clock import Clock
from server.http import bearer, queries
from server.http.endpoints import ApiReader, Endpoint, Endpoints
from server.http.responses import Reply, json_reply
from server.limits import rates
from server.protocol.challenges import (
    ChallengeAttempt,
    ChallengeRow,
    ChallengeTable,
    ReceivedAttempt,
    ReceivedAttempts,
)
from server.protocol.routes import Query, Route
from server.store.db.database import Tx
from server.store.races import challenges, records
from server.store.races.challenges import Attempt
from shared.registry import Registry


class ChallengeRoutes:
    """A table can be read by whoever can read its run's record."""

    def __init__(self, reader: ApiReader, clock: Clock, games: Registry) -> None:
        self._read = reader.read
        self._clock = clock
        self._games = games

    def endpoints(self) -> Endpoints:
        return {
            Route.CHALLENGE_TABLE: Endpoint(self.table, rates.STUDIES, personal=True),
            Route.CHALLENGES: Endpoint(self.received, personal=True),
        }

    async def table(self, query: Query, race: str, viewer: Player | None) -> Reply:
        sender, own = queries.required_player(query), viewer.id if viewer else None

        async def read(tx: Tx) -> challenges.Table:
            # This refuses a run that is missing, erased or still secret.
            await records.record(tx, self._games, race, self._clock.wall(), sender)
            return await challenges.table(tx, race, sender, own, query["limit"], query["offset"])

        found = await self._read(read)
        rows, me = [_row(*place) for place in found.rows], _row(*found.own) if found.own else None
        return json_reply(ChallengeTable(rows=rows, more=found.more, me=me))

    async def received(self, query: Query, viewer: Player | None) -> Reply:
        sender = bearer.required(viewer).id
        attempts, more = await self._read(challenges.received, sender, query["offset"])
        return json_reply(ReceivedAttempts(rows=[_received(each) for each in attempts], more=more))


def _attempt(attempt: Attempt) -> ChallengeAttempt:
    return {
        "player": attempt.player,
        "name": attempt.name,
        "score": attempt.score,
        "ms": attempt.ms,
        "race": attempt.race,
        "at": attempt.at,
        "beat": attempt.beat,
        "practised": bool(attempt.practised),
    }


def _row(rank: int, attempt: Attempt) -> ChallengeRow:
    return {"rank": rank, **_attempt(attempt)}


def _received(attempt: Attempt) -> ReceivedAttempt:
    return {
        **_attempt(attempt),
        "game": attempt.game,
        "sent_race": attempt.sent_race,
        "sent_score": attempt.sent_score,
    }
