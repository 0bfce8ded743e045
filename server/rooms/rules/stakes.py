"""What each run has at stake in the ratings.

Whoever has moved can be beaten, whatever they do next. A run that somebody else cut short might
have caught up, so it loses only to those that were over by then, and never to a host's. A host who
ends a race or puts out a rival therefore gains no win by that, and escapes no loss.
"""

from server.clock import SECOND
from server.rooms.rules import ranked
from server.rooms.rules.race import Entrant, Race, Stake
from server.rooms.rules.state import Room
from shared.ranking import merit
from shared.skill import UNCUT

# A run that is cut short before this share of the time loses to nobody. Or a racer could finish in
# haste, and have a friend who is the host stop the others at once.
FAIR_SHARE = 1 / 3


def of_race(room: Room, race: Race) -> dict[str, Stake]:
    """By player, for those who have moved. It has the racers who erased themselves too."""
    if not room.mode.rated or race.unranked not in (None, *ranked.INTERRUPTIONS):
        return {}
    stakes = {each.player: stake for each in race.entrants.values() if (stake := _of(race, each))}
    for removed in (each for each in race.entrants.values() if each.removed):
        for host in removed.hosts_behind.keys() & stakes.keys():
            score = min(stakes[host].score, removed.hosts_behind[host])
            stakes[host] = stakes[host]._replace(score=score)
    return stakes | race.erased


def _of(race: Race, entrant: Entrant) -> Stake | None:
    run, level = entrant.run, entrant.bot_level
    if level and not run.deal.game.rates_moves:
        level = 0  # It moves at random, whatever its strength is called.
    cut_at = entrant.cut_at
    if cut_at != UNCUT and entrant.script and entrant.final_score is not None:
        # Or a host could stop a slower bot whenever their own run had gone badly.
        return Stake(entrant.final_score, entrant.script[-1][0], level=level)
    if not run.moves:
        return None
    if entrant.hosted:
        cut_at = UNCUT
    elif UNCUT < cut_at < FAIR_SHARE * race.seconds * SECOND:
        cut_at = 0
    can_win = entrant.bot or not ranked.reason_for_pace(entrant)
    return Stake(run.score, run.ms, can_win, entrant.hosted, cut_at, level)


def note_hosts(room: Room) -> None:
    """A host cannot shed the role and have the next one stop the race for them."""
    entrants = room.running.entrants if room.running else {}
    for host in entrants.keys() & {room.host or "", room.owner or ""}:
        entrants[host].hosted = True


def note_end(room: Room, race: Race, now: int) -> None:
    """The race is about to be ended before its time."""
    note_hosts(room)
    for entrant in race.entrants.values():
        if not entrant.done:
            entrant.cut_at = now - race.starts_at


def note_removal(room: Room, race: Race, removed: Entrant, now: int) -> None:
    """A host who was behind is rated as they stood, or they could pass a rival who cannot move."""
    note_hosts(room)
    if removed.done:
        return
    removed.cut_at = now - race.starts_at
    if removed.run.moves and not removed.bot:
        lead = merit(removed.run.score, removed.run.ms)
        removed.hosts_behind = {
            each.player: each.run.score
            for each in race.entrants.values()
            if each.hosted and lead < merit(each.run.score, each.run.ms)
        }


def note_return(entrant: Entrant) -> None:
    """A racer who was removed goes on with their run."""
    entrant.cut_at, entrant.hosts_behind = UNCUT, {}


def note_erasure(room: Room, player: str) -> None:
    """Their run is about to be taken out of the race."""
    race = room.running
    if race and (stake := of_race(room, race).get(player)):
        race.erased[player] = stake
