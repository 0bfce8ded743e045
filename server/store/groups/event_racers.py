"""Who has signed up for an event, and what its rounds have given them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from server.events import rules
from server.events.rules import Event, SignUp, TeamRound
from server.store.db.database import Tx, chunks, marks
from server.store.groups import events
from server.store.races import labels
from server.store.races.verdicts import JudgedRun


class Racer(NamedTuple):
    """A row of an event's table. `gained` is from the latest round that they raced, `race`."""

    player: str
    name: str
    bot: bool
    program: bool
    team: int | None
    points: int
    wins: int
    gained: int
    race: str | None


class PlayedRound(NamedTuple):
    """The teams' part is stored as it was, so that an erasure cannot change the winning team."""

    race: str
    teams: TeamRound


# Whoever has left a club, or was removed from it, is no longer expected at its events.
_STILL_IN = "(events.club IS NULL OR club_members.player IS NOT NULL)"
_WITH_MEMBERSHIP = """event_racers AS racers JOIN events ON events.id = racers.event
    LEFT JOIN club_members
        ON club_members.club = events.club AND club_members.player = racers.player"""


async def sign_up_of(tx: Tx, event: str, player: str) -> SignUp | None:
    query = "SELECT team, race, removed FROM event_racers WHERE event = ? AND player = ?"
    row = await tx.one(query, event, player)
    return SignUp(row[0], row[1] is not None, bool(row[2])) if row else None


async def teams_taken(tx: Tx, event: str) -> list[int | None]:
    """The team of each who has a place in the event."""
    query = f"SELECT team FROM {_WITH_MEMBERSHIP} WHERE event = ? AND removed = 0 AND {_STILL_IN}"
    return [team for (team,) in await tx.run(query, event)]


async def sign_up(
    tx: Tx, event: str, player: str, team: int | None, now: int, *, dealt: bool
) -> None:
    await tx.insert(
        "event_racers (event, player, team, dealt, joined_at)",
        [(event, player, team, int(dealt), now)],
        "ON CONFLICT (event, player) DO UPDATE SET team = excluded.team, dealt = excluded.dealt",
    )


async def withdraw(tx: Tx, event: str, player: str) -> None:
    """Points that were earned stay in the table, and a removal is not undone by leaving."""
    await tx.run(
        "DELETE FROM event_racers WHERE event = ? AND player = ? AND race IS NULL AND removed = 0",
        *(event, player),
    )


async def remove(tx: Tx, event: str, player: str) -> bool:
    change = "UPDATE event_racers SET removed = 1 WHERE event = ? AND player = ? RETURNING 1"
    return bool(await tx.run(change, event, player))


async def unwelcome_in(tx: Tx, rooms: Sequence[str]) -> dict[str, dict[str, bool]]:
    """By room: who has been removed from its event, or is no longer in that event's club.

    With each, whether somebody else put them out.
    """
    unwelcome: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    for some in chunks(rooms):
        query = f"""SELECT room, racers.player, removed = 1 OR EXISTS (
                SELECT 1 FROM former_members AS former
                WHERE former.club = events.club AND former.player = racers.player
                AND former.removed = 1
            ) FROM {_WITH_MEMBERSHIP}
            WHERE room IN {marks(some)} AND (removed = 1 OR NOT {_STILL_IN})"""
        for room, player, put_out in await tx.run(query, *some):
            unwelcome[room][player] = bool(put_out)
    return unwelcome


async def table(tx: Tx, event: Event, most: int) -> list[Racer]:
    """The best first. Until a round has a result, it lists who is coming."""
    shown = "racers.race IS NOT NULL" if event.played else f"removed = 0 AND {_STILL_IN}"
    rows = await tx.run(
        f"""SELECT racers.player, COALESCE({labels.NAME}, alias, players.name),
            COALESCE(runs.bot, 0), program, team, racers.points, wins, gained, racers.race
        FROM {_WITH_MEMBERSHIP} LEFT JOIN players ON players.id = racers.player
        LEFT JOIN runs ON runs.race = racers.race AND runs.player = racers.player
        LEFT JOIN races ON races.id = runs.race {labels.JOIN}
        WHERE event = ? AND {shown}
        ORDER BY racers.points DESC, wins DESC, racers.joined_at, racers.player LIMIT ?""",
        *(event.id, most),
    )
    return [Racer(row[0], row[1], bool(row[2]), bool(row[3]), *row[4:]) for row in rows]


async def place_of(tx: Tx, event: str, player: str) -> tuple[int | None, int]:
    """The player's rank, if they raced, and the number who did."""
    raced = "FROM event_racers WHERE event = ? AND race IS NOT NULL"
    own = await tx.value(f"SELECT points {raced} AND player = ?", event, player)
    counts = f"SELECT COUNT(CASE WHEN points > ? THEN 1 END), COUNT(*) {raced}"
    ((ahead, racers),) = await tx.run(counts, own or 0, event)
    return (ahead + 1 if own else None), racers


async def rounds(tx: Tx, event: str) -> list[PlayedRound]:
    rows = await tx.run("SELECT race, teams FROM event_rounds WHERE event = ? ORDER BY n", event)
    return [PlayedRound(race, json.loads(teams)) for race, teams in rows]


async def count_round(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    """Add a race that has just been stored to its event, if it has one."""
    if not runs or not runs[0].mode.scheduled:
        return
    race, at = runs[0].race, runs[0].at
    series = await tx.value("SELECT series FROM races WHERE id = ?", race)
    for event in await events.of_rooms(tx, [series]):
        if event.ended is None:
            await _add_round(tx, event, race, at)


async def _even_out_teams(tx: Tx, event: Event, race: str) -> None:
    """Teams were dealt among all who signed up, and only the race shows who came.

    Those who were dealt and have no result yet can move, the latest sign-up first. Scores play no
    part in it.
    """
    rows = await tx.run(
        """SELECT racers.player, team, dealt = 1 AND racers.race IS NULL
        FROM event_racers AS racers JOIN runs ON runs.player = racers.player
        WHERE event = ? AND runs.race = ? AND team IS NOT NULL
        ORDER BY joined_at DESC, racers.player""",
        *(event.id, race),
    )
    racers = {player: team for player, team, _ in rows}
    movable = [player for player, _, can_move in rows if can_move]
    for player, team in rules.even_out(len(event.plan.teams), racers, movable).items():
        change = "UPDATE event_racers SET team = ? WHERE event = ? AND player = ?"
        await tx.run(change, team, event.id, player)


async def _add_round(tx: Tx, event: Event, race: str, at: int) -> None:
    await _even_out_teams(tx, event, race)
    # Bots have not signed up, so they are inserted here, in no team.
    await tx.run(
        """INSERT INTO event_racers (event, player, joined_at, points, wins, gained, race)
        SELECT ?, player, ?, points, round_won, points, race FROM runs WHERE race = ?
        ON CONFLICT (event, player) DO UPDATE SET points = event_racers.points + excluded.points,
            wins = event_racers.wins + excluded.wins, gained = excluded.gained,
            race = excluded.race""",
        *(event.id, at, race),
    )
    # A page that was left open enters every round, and must not cost its team.
    query = """SELECT team, gained FROM event_racers JOIN runs USING (race, player)
        WHERE race = ? AND event = ? AND n > 0"""
    scored = [(team, points) for team, points in await tx.run(query, race, event.id)]
    teams = json.dumps(rules.team_round(len(event.plan.teams), scored))
    await tx.insert("event_rounds", [(event.id, event.played, race, teams)])
    await tx.run(
        "UPDATE events SET played = played + 1, starts_at = ? WHERE id = ?",
        *(min(event.starts_at, at), event.id),  # The host may have started early.
    )
    if event.played + 1 >= len(event.plan.rounds):
        await events.end(tx, event.id, "finished")
