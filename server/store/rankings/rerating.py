"""Rating a game's races again, in order and in small steps, after a verdict has changed.

A race that finishes meanwhile is rated as usual, and again when its turn comes. A player has one
rating for each race, so it counts once.
"""

from server.store import jobs
from server.store.db.database import Tx
from server.store.races import verdicts
from server.store.rankings import ratings
from server.store.rankings.leaderboards import GameVersion

JOB = "rerate"  # Its subject is `GAME@VERSION`, and its state the number of the next race.
PLAYER_JOB = "rerate_player"  # It finds where a player began each game. Its state is as above.
RACES_A_STEP = 50
RUNS_A_STEP = 100  # A larger race has a step to itself.


async def start(tx: Tx, game: GameVersion, first: int) -> None:
    """Go back to the race with the number `first`, unless the job has yet to reach it."""
    subject = f"{game.game}@{game.version}"
    reached = await jobs.state_of(tx, JOB, subject)
    await jobs.schedule(tx, JOB, subject, state=first if reached is None else min(first, reached))


async def start_for(tx: Tx, player: str) -> None:
    """Go back to the player's first race in each game."""
    await jobs.begin(tx, PLAYER_JOB, player, player_step, state=0)


async def player_step(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    runs = await verdicts.of_player(tx, due.subject, due.state, RACES_A_STEP)
    rated = [run for run in reversed(runs) if run.mode.rated]
    firsts = {GameVersion(run.game, run.version): run.number for run in rated}
    for game, first in firsts.items():
        await start(tx, game, first)
    return jobs.Again(runs[-1].number + 1) if len(runs) == RACES_A_STEP else None


async def step(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    name, _, version = due.subject.partition("@")
    ahead = await tx.run(
        """SELECT number, (SELECT COUNT(*) FROM runs WHERE race = races.id) FROM races
        WHERE game = ? AND number >= ? ORDER BY number LIMIT ?""",
        *(name, due.state, RACES_A_STEP),
    )
    if not ahead:
        return None
    (last, _), room = ahead[0], RUNS_A_STEP
    for number, runs in ahead:
        room -= runs
        if room < 0:
            break
        last = number
    await ratings.rate_again(tx, await verdicts.of_game(tx, name, version, due.state, last))
    return jobs.Again(last + 1)
