"""A finished race becomes a record, in the transaction that drops its moves from the journal."""

import json

from pydantic_core import to_json

from server.rooms.rules.result import Result
from server.store import leaderboards, ratings
from server.store.db.database import Tx, marks
from server.store.leaderboards import Entry, GameVersion


async def finish(tx: Tx, result: Result) -> None:
    await tx.take_turn()
    await tx.run("DELETE FROM journal WHERE race = ?", result.race)
    people = [standing.player for standing in result.standings if not standing.bot]
    banned: dict[str, int] = {}
    if people:
        # Asked here and not of the room: a ban or an erasure may be newer than the room knows.
        query = f"SELECT id, banned FROM players WHERE erased = 0 AND id IN {marks(people)}"
        banned = {row[0]: row[1] for row in await tx.run(query, *people)}
    standings = [each for each in result.standings if each.bot or each.player in banned]
    if not standings:
        return

    number = (await tx.value("SELECT MAX(number) FROM races") or 0) + 1
    # As JSON, because a host's seed is any text and PostgreSQL cannot hold a NUL.
    seed = json.dumps(result.seed)
    await tx.insert(
        "races (id, number, game, version, seed, kind, series, at, seconds, day)",
        [(result.race, number, result.game, result.version, seed, result.kind, result.series,
          result.at, result.seconds, result.day)],
    )  # fmt: skip
    await tx.insert(
        "runs",
        [
            (result.race, run.player, number, run.seat, run.name, int(run.bot), run.rank, run.score,
             len(run.moves), run.ms, run.outcome, int(run.won), run.unranked,
             to_json(run.moves).decode())
            for run in standings
        ],
    )  # fmt: skip
    if len(standings) < len(result.standings):
        await rank_again(tx, result.race)

    ranked = [run for run in standings if run.unranked is None and not banned[run.player]]
    entries = [Entry(run.player, run.score, run.ms, result.race) for run in ranked]
    game = GameVersion(result.game, result.version)
    for key in leaderboards.keys_of_run(game, result.at, result.day):
        await leaderboards.enter(tx, key, entries)
    if result.day:
        await tx.run(
            "UPDATE attempts SET race = ? WHERE player = ? AND day = ? AND game = ?",
            *(result.race, people[0], result.day, result.game),
        )
    else:
        field = [(run.player, run.rank) for run in ranked]
        await ratings.rate_race(tx, game, result.race, result.at, field)


async def rank_again(tx: Tx, race: str) -> None:
    """Close the gap that an erased run leaves, so that the record still verifies."""
    await tx.run(
        """UPDATE runs SET rank = 1 + (
            SELECT COUNT(*) FROM runs AS other WHERE other.race = runs.race
            AND (other.score > runs.score OR other.score = runs.score AND other.ms < runs.ms)
        ) WHERE race = ?""",
        race,
    )
