"""What a race comes to. The room shows this to its clients, and hands it to the store."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from server.protocol.outbound import Kind
from server.rooms.rules import ranked, stakes
from server.rooms.rules.race import GHOST, NAMELESS_GHOST, Challenged, Race
from server.rooms.rules.state import Room
from shared.duels import Stake
from shared.ranking import ranks, series_points
from shared.run import TimedMove
from shared.text import Text

# About what a run and a move take in the database, with indexes and half-empty pages.
BYTES_A_RUN = 500
BYTES_A_MOVE = 16


class Standing(NamedTuple):
    """One entrant's run, with its place."""

    rank: int
    lane: int
    player: str
    name: str
    bot: bool
    score: int
    ms: int
    outcome: Text
    won: bool  # By the game's own rules, whatever the rank.
    unranked: Text | None  # As of the finish. `ranked.judge` adds a ban or a void race.
    moves: Sequence[TimedMove]
    points: int  # What the race adds to the player's series.
    round_won: bool
    program: bool = False


class Result(NamedTuple):
    """A finished race, as it is stored."""

    race: str
    game: str
    version: str
    seed: str
    kind: Kind
    series: str
    at: int
    seconds: int
    day: str | None
    standings: Sequence[Standing]
    unlisted: bool = False
    round: int = 1
    hosts: Sequence[str] = ()  # The room's owner, and whoever stood in.
    challenged: Challenged | None = None
    stakes: Mapping[str, Stake] = {}
    bot_levels: Mapping[str, int] = {}


def standings(race: Race) -> list[Standing]:
    """The best first."""
    entrants = list(race.entrants.values())
    places = ranks([(entrant.run.score, entrant.run.ms) for entrant in entrants])
    rows = []
    for rank, points, entrant in zip(places, series_points(places), entrants, strict=True):
        run, outcome = entrant.run, entrant.run.outcome()
        rows.append(
            Standing(
                rank=rank,
                lane=entrant.lane,
                player=entrant.player,
                name=entrant.name,
                bot=entrant.bot,
                score=run.score,
                ms=run.ms,
                outcome=outcome.text,
                won=outcome.won,
                unranked=ranked.reason_for_run(race, entrant),
                moves=run.moves,
                points=points,
                round_won=rank == 1,
                program=entrant.program,
            )
        )
    return sorted(rows)


def to_store(room: Room, race: Race, at: int) -> Result:
    """`at` is the race's start by the wall clock."""
    # A ghost's name is a person's, and their erasure or renaming would not find it in the record.
    runs = [
        run._replace(name=NAMELESS_GHOST) if run.player == GHOST else run for run in standings(race)
    ]
    return Result(
        race=race.id,
        game=race.game,
        version=race.version,
        seed=race.seed,
        kind=room.kind,
        series=room.id,
        at=at,
        seconds=race.seconds,
        day=race.day,
        standings=runs,
        unlisted=race.unlisted,
        round=room.rounds,
        hosts=[player for player in (room.owner, room.host) if player],
        challenged=race.challenged,
        stakes=stakes.of_race(room, race),
        bot_levels=stakes.bot_levels(race),
    )


def stored_size(result: Result) -> int:
    return sum(
        BYTES_A_RUN + len(run.name.encode()) + BYTES_A_MOVE * len(run.moves)
        for run in result.standings
    )
