"""A finished race becomes a record, in the transaction that drops its moves from the journal."""

import json
from collections.abc import Awaitable, Callable, Sequence

from pydantic_core import to_json

from server.rooms.rules.result import Result, Standing
from server.store.accounts import name_search
from server.store.db.database import Tx, marks
from server.store.groups import event_racers
from server.store.races import challenges, dailies, hosted, stakes, texts, verdicts
from server.store.races.verdicts import JudgedRun
from server.store.rankings import leaderboards, ratings
from shared.ranking import ranks

# Each is given the people's runs of a race that has just been stored, in the same transaction.
SUBSCRIBERS: tuple[Callable[[Tx, Sequence[JudgedRun]], Awaitable[None]], ...] = (
    leaderboards.enter_runs,
    ratings.rate_runs,
    name_search.enter_runs,
    dailies.end_attempts,
    event_racers.count_round,
)


async def finish(tx: Tx, result: Result) -> None:
    await tx.take_turn()
    await tx.run("DELETE FROM journal WHERE race = ?", result.race)
    standings = await _without_erased(tx, result.standings)
    if not standings:
        return
    number = await _insert(tx, result, standings)
    await ratings.add_anchors(tx, result, number, {run.player for run in standings})
    await hosted.note(tx, result)
    await challenges.note(tx, result)
    runs = await verdicts.of_race(tx, result.race)
    for subscriber in SUBSCRIBERS:
        await subscriber(tx, runs)


async def _without_erased(tx: Tx, standings: Sequence[Standing]) -> Sequence[Standing]:
    """An erasure may be newer than the room knows."""
    people = [standing.player for standing in standings if not standing.bot]
    if not people:
        return standings
    query = f"SELECT id FROM players WHERE erased = 0 AND id IN {marks(people)}"
    existing = {player for (player,) in await tx.run(query, *people)}
    kept = [standing for standing in standings if standing.bot or standing.player in existing]
    places = ranks([(standing.score, standing.ms) for standing in kept])
    return [standing._replace(rank=rank) for standing, rank in zip(kept, places, strict=True)]


async def _insert(tx: Tx, result: Result, standings: Sequence[Standing]) -> int:
    """Returns the race's number."""
    number = (await tx.value("SELECT MAX(number) FROM races") or 0) + 1
    # As JSON, because a host's seed is any text and PostgreSQL cannot hold a NUL.
    seed = json.dumps(result.seed)
    moved = [run for run in standings if run.moves and not (run.bot or run.program)]
    await tx.insert(
        """races (id, number, game, version, seed, kind, series,
            at, seconds, day, unlisted, any_move, any_win)""",
        [(result.race, number, result.game, result.version, seed, result.kind, result.series,
          result.at, result.seconds, result.day, int(result.unlisted),
          int(bool(moved)), int(any(run.won for run in moved)))],
    )  # fmt: skip
    # The column `seat` holds the lane.
    await tx.insert(
        """runs (race, player, number, seat, name, bot, rank, score,
            n, ms, moves, won, points, round_won, unlisted,
            outcome, outcome_params, unranked, unranked_params, can_win, cut)""",
        [
            (result.race, run.player, number, run.lane, run.name, int(run.bot), run.rank, run.score,
             len(run.moves), run.ms, to_json(run.moves).decode(), int(run.won), run.points,
             int(run.round_won), int(result.unlisted),
             *texts.columns(run.outcome), *texts.columns(run.unranked),
             *stakes.columns(result.stakes.get(run.player)))
            for run in standings
        ],
    )  # fmt: skip
    return number
