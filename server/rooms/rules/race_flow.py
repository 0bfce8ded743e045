"""A race's course: countdown, moves, scripts and the finish."""

from server.clock import NEVER, SECOND
from server.protocol.errors import Refusal
from server.rooms.rules import ranked, result, stakes
from server.rooms.rules.events import (
    CountdownBegan,
    Event,
    Moved,
    RaceBegan,
    RaceCancelled,
    RaceFinished,
    RunChanged,
)
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.text import words
from shared.game import MAX_MOVE_LENGTH, AnyGame, IllegalMove
from shared.ranking import Tally
from shared.run import Deal, TimedMove

# Someone who reloads just as the host starts is in the race. One long gone enters on their return.
MISSED_AFTER = 15 * SECOND
MAX_SCRIPT_MOVES_PER_TICK = 16  # So that playing the bots out never holds up other rooms.
MAX_TALLIES = 500


def new_race(room: Room, game: AnyGame, seed: str, now: int) -> Race:
    seconds, starts_at = room.seconds or game.seconds, now + room.countdown * SECOND
    race = Race(room.draw()[:16], game.id, game.version, seed, seconds, starts_at)
    race.deal, race.large, race.unlisted = Deal(game, seed), room.large, room.unlisted
    room.race, room.gathers_until = race, None
    room.rounds += 1
    return race


def start(room: Room, now: int) -> list[Event]:
    if room.running:
        raise Refusal("not_allowed", words("host.race_under_way"))
    game, unranked = room.current_game(), ranked.reason_for_room(room)
    racers = [
        member
        for member in room.racers()
        if (member.away_since is None or now - member.away_since < MISSED_AFTER)
        and (game.ranked or not member.bot)
    ]
    if not racers:
        raise Refusal("not_allowed", words("host.no_racers"))
    race = new_race(room, game, room.draw() if room.seed is None else room.seed, now)
    race.unranked = unranked
    for member in room.people():
        member.missed_start = member.races
    for member in racers:
        member.missed_start = False
        entrant = race.enter(member.player, member.name, member.strength, program=member.program)
        entrant.level = member.level
    return [CountdownBegan(race)]


def end_early(room: Room, race: Race, by: str | None, now: int) -> list[Event]:
    """A race that has not begun is cancelled. Nobody has seen its deal, so a chosen seed stays."""
    if race.begun:
        race.unranked = race.unranked or ranked.ENDED_EARLY
        stakes.note_cut(race, list(race.entrants.values()), by, now)
        return finish(room, race, now)
    room.race = None
    room.rounds -= 1
    room.mode.after_race(room, now)
    return [RaceCancelled(race)]


def entrant_of(room: Room, player: str) -> tuple[Race, Entrant]:
    """The run that `player`'s moves are for."""
    race = room.race
    if race is None or not race.begun:
        raise Refusal("not_allowed", words("race.not_started"))
    if player not in race.entrants:
        raise Refusal("not_allowed", words("race.latecomer"))
    return race, race.entrants[player]


def move(race: Race, entrant: Entrant, n: int, move: str, now: int) -> list[Event]:
    """Every move goes through here, a script's too. A resend gives no event: a move counts once."""
    run = entrant.run
    played = len(run.moves)
    if n < played:
        return []
    ms = now - race.starts_at
    if race.finished or ms >= race.seconds * SECOND:
        raise Refusal("not_allowed", words("race.over"))
    if n > played:
        raise Refusal("out_of_order", words("race.out_of_order", n=played))
    if entrant.stopped:
        raise Refusal("illegal_move", words("race.run_over"))
    if len(move) > MAX_MOVE_LENGTH:
        raise Refusal("illegal_move", words("race.move_too_long"))
    try:
        # An outage moves the start, but the times of a run must only rise.
        run.play(move, ms if ms > run.ms else run.ms)
    except IllegalMove as illegal:
        raise Refusal("illegal_move", illegal.text) from None
    entrant.stopped = run.done
    return [Moved(race, entrant, n)]


def resign(entrant: Entrant) -> list[Event]:
    if entrant.stopped:
        return []
    entrant.stopped = True
    return [RunChanged(entrant)]


def remove(room: Room, player: str, by: str | None, now: int) -> list[Event]:
    """The player `by` stops this player's run, if they have one under way."""
    race = room.running
    if not (race and race.begun and (entrant := race.entrants.get(player))):
        return []
    stakes.note_cut(race, [entrant], by, now)
    entrant.removed = True
    return [RunChanged(entrant)]


def give_script(
    race: Race, entrant: Entrant, script: list[TimedMove], final_score: int | None = None
) -> list[Event]:
    if race.finished or entrant.player not in race.entrants:
        return []  # The host did not wait for this bot to think.
    entrant.script, entrant.final_score = script, final_score
    return [RunChanged(entrant)] if script else resign(entrant)


def finish(room: Room, race: Race, now: int) -> list[Event]:
    race.finished, race.unranked = True, ranked.reason_at_finish(race)
    room.active_at = now
    room.seed = None  # A chosen seed is public now, so the rematch is on a drawn one.
    events: list[Event] = []
    for entrant in race.entrants.values():
        if not entrant.done:
            events += resign(entrant)
    _add_to_series(room, race)
    room.mode.after_race(room, now)
    return [*events, RaceFinished(race)]


def _add_to_series(room: Room, race: Race) -> None:
    for run in result.standings(race):
        tally = room.tallies.setdefault(run.player, Tally(run.name, program=run.program))
        tally.add(run.name, run.points, run.round_won)
    gone = [player for player in room.tallies if player not in race.entrants]
    for player in gone[: max(0, len(room.tallies) - MAX_TALLIES)]:
        del room.tallies[player]


def due(race: Race) -> int:
    if not race.begun:
        return race.starts_at
    if race.all_done():
        return 0
    scripted, _ = race.next_script_move()
    # Nobody waits for bots: once the people are done, the scripts are played out at once.
    return 0 if scripted != NEVER and race.people_done() else min(scripted, race.ends_at)


def tick(room: Room, race: Race, now: int) -> list[Event]:
    events: list[Event] = []
    if not race.begun:
        if now < race.starts_at:
            return events
        race.begun = True
        events.append(RaceBegan(race))
    until = race.ends_at if race.people_done() else now
    for _ in range(MAX_SCRIPT_MOVES_PER_TICK):
        moment, entrant = race.next_script_move()
        if entrant is None or moment > until:
            if now >= race.ends_at or race.all_done():
                events += finish(room, race, now)
            break
        events += _play_script(race, entrant)
    return events


def _play_script(race: Race, entrant: Entrant) -> list[Event]:
    n = len(entrant.run.moves)
    ms, scripted = (entrant.script or [])[n]
    try:
        events = move(race, entrant, n, scripted, race.starts_at + ms)
    except Refusal:
        return resign(entrant)
    if entrant.bot and not entrant.done and entrant.next_scripted() is None:
        events += resign(entrant)
    return events
