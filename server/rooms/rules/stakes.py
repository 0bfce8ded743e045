"""What each run has at stake in the ratings.

Whoever has moved can be beaten, whatever they do next. Only a run that somebody else cut short
cannot, since it might have caught up. So a host who ends a race or puts out a rival, which takes
it off the leaderboards of scores, gains no win by that and escapes no loss.
"""

from server.rooms.rules import ranked
from server.rooms.rules.race import Entrant, Race, Stake
from server.rooms.rules.state import Room
from shared.ranking import merit


def of_race(room: Room, race: Race) -> dict[str, Stake]:
    """By player, for those who have moved. It has the racers who erased themselves too."""
    if not room.mode.rated or race.unranked not in (None, *ranked.INTERRUPTIONS):
        return {}
    stakes = {each.player: _of(each) for each in race.entrants.values() if each.run.moves}
    for removed in (each for each in race.entrants.values() if each.removed):
        for host in removed.hosts_behind.keys() & stakes.keys():
            score = min(stakes[host].score, removed.hosts_behind[host])
            stakes[host] = stakes[host]._replace(score=score)
    return stakes | race.erased


def _of(entrant: Entrant) -> Stake:
    run, level = entrant.run, entrant.bot_level
    if level and not run.deal.game.rates_moves:
        level = 0  # It moves at random, whatever its strength is called.
    can_win = entrant.bot or not ranked.reason_for_pace(entrant)
    interrupted = entrant.cut_short or (entrant.removed and not entrant.stopped)
    return Stake(run.score, run.ms, can_win, entrant.hosted or not interrupted, level)


def note_hosts(room: Room) -> None:
    """A host cannot shed the role and have the next one stop the race for them."""
    entrants = room.running.entrants if room.running else {}
    for host in entrants.keys() & {room.host or "", room.owner or ""}:
        entrants[host].hosted = True


def note_end(room: Room, race: Race) -> None:
    """The race is about to be ended before its time."""
    note_hosts(room)
    for entrant in race.entrants.values():
        entrant.cut_short = not entrant.stopped


def note_removal(room: Room, race: Race, removed: Entrant) -> None:
    """A host who was behind is rated as they stood, or they could pass a rival who cannot move."""
    note_hosts(room)
    if removed.run.moves and not removed.done:
        lead = merit(removed.run.score, removed.run.ms)
        removed.hosts_behind = {
            each.player: each.run.score
            for each in race.entrants.values()
            if each.hosted and lead < merit(each.run.score, each.run.ms)
        }


def note_erasure(room: Room, player: str) -> None:
    """Their run is about to be taken out of the race."""
    race = room.running
    if race and (stake := of_race(room, race).get(player)):
        race.erased[player] = stake
