"""A race's course: countdown, moves, scripts and the finish."""

from server.clock import NEVER, SECOND
from server.protocol.inbound import Refusal
from server.rooms.rules.events import (
    CountdownBegan,
    Event,
    Moved,
    RaceBegan,
    RaceFinished,
    RunChanged,
)
from server.rooms.rules.membership import MISSED_AFTER
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from shared.game import AnyGame, IllegalMove
from shared.ranking import add_race
from shared.run import Deal, TimedMove

SCRIPT_MOVES_A_TICK = 16  # So that playing the bots out never holds up other rooms.
MAX_TALLIES = 500


def new_race(room: Room, game: AnyGame, seed: str, now: int) -> Race:
    seconds = room.seconds or game.seconds
    race = Race(
        room.draw()[:16], game.id, game.version, seed, seconds, now + room.countdown * SECOND
    )
    race.deal = Deal(game, seed)
    room.race, room.gathers_until = race, None
    room.rounds += 1
    return race


def start(room: Room, now: int) -> list[Event]:
    if room.running:
        raise Refusal("not_allowed", "A race is under way. Wait for it, or end it.")
    game = room.games.find(room.game)
    racers = [
        member
        for member in room.racers()
        if (member.away_since is None or now - member.away_since < MISSED_AFTER)
        and (game.ranked or not member.bot)
    ]
    if not racers:
        raise Refusal("not_allowed", "Nobody is here to race. Invite someone, or race yourself.")
    # A chosen seed is public after its race, so the rematch is on a drawn one.
    seed = room.draw() if room.seed is None or room.seed_used else room.seed
    room.seed_used = True
    race = new_race(room, game, seed, now)
    if not game.ranked:
        race.unranked = f"{game.title} is for play only."
    elif room.seed is not None:
        race.unranked = "The host chose this room's seed."
    elif race.seconds != game.seconds:
        race.unranked = f"Only races of {game.seconds} seconds are ranked in this game."
    for member in racers:
        race.enter(member.player, member.name, member.strength)
    return [CountdownBegan(race)]


def entrant_of(room: Room, player: str) -> tuple[Race, Entrant]:
    """The run that `player`'s moves are for."""
    race = room.race
    if race is None or not race.begun:
        raise Refusal("not_allowed", "The race has not started yet.")
    if player not in race.entrants:
        raise Refusal("not_allowed", "You came after the start. You race in the next round.")
    return race, race.entrants[player]


def move(race: Race, entrant: Entrant, n: int, move: str, now: int) -> bool:
    """False for a resend: a move counts once."""
    played = len(entrant.run.moves)
    if n < played:
        return False
    if race.finished or now >= race.ends_at:
        raise Refusal("not_allowed", "The race is over.")
    if n > played:
        raise Refusal("out_of_order", f"The next move is number {played}. Send that one first.")
    try:
        entrant.play(move, now - race.starts_at)
    except IllegalMove as illegal:
        raise Refusal("illegal_move", str(illegal)) from None
    return True


def resign(entrant: Entrant) -> list[Event]:
    entrant.stopped = True
    return [RunChanged(entrant)]


def give_script(race: Race, entrant: Entrant, script: list[TimedMove]) -> list[Event]:
    if race.finished or entrant.player not in race.entrants:
        return []  # The host did not wait for this bot to think.
    entrant.script = script
    return [RunChanged(entrant)] if script else resign(entrant)


def finish(room: Room, race: Race, now: int) -> list[Event]:
    events: list[Event] = [] if race.begun else [RaceBegan(race)]
    race.begun = race.finished = True
    room.active_at = now
    for entrant in race.entrants.values():
        if not entrant.done:
            events += resign(entrant)
    if any(each.removed and each.run.moves and not each.bot for each in race.entrants.values()):
        # Or a host could put out whoever is ahead.
        race.unranked = race.unranked or "The host removed a racer who had begun."
    add_race(room.tallies, [(run.player, run.name, run.rank) for run in race.standings()])
    gone = [player for player in room.tallies if player not in race.entrants]
    for player in gone[: max(0, len(room.tallies) - MAX_TALLIES)]:
        del room.tallies[player]
    return [*events, RaceFinished(race)]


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
    for _ in range(SCRIPT_MOVES_A_TICK):
        moment, entrant = race.next_script_move()
        if entrant is None or moment > until:
            if now >= race.ends_at or race.all_done():
                events += finish(room, race, now)
            break
        events += _play_script(race, entrant)
    return events


def _play_script(race: Race, entrant: Entrant) -> list[Event]:
    """Through the same door as a person's move."""
    n = len(entrant.run.moves)
    ms, scripted = (entrant.script or [])[n]
    try:
        move(race, entrant, n, scripted, race.starts_at + ms)
    except Refusal:
        return resign(entrant)
    events: list[Event] = [Moved(race, entrant, n)]
    if entrant.bot and not entrant.done and entrant.next_scripted() is None:
        events += resign(entrant)
    return events
