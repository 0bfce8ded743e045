"""What each run has at stake in the ratings.

Whoever has moved can be beaten, whatever they or a host do next. When somebody else stops a run,
the standings of that moment are noted here, and `shared/duels.py` decides each pair by them.
"""

from server.clock import SECOND
from server.rooms.rules import ranked
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from shared.duels import Cut, Stake
from shared.ranking import merit

# A run that is stopped before this share of the time earns nobody a win. Or a racer could finish in
# haste, and have a friend who is the host stop the others at once.
FAIR_SHARE = 1 / 3
# A racer who is back within this time, all their removals together, was never stopped.
BRIEF_REMOVAL = 10 * SECOND


def of_race(room: Room, race: Race) -> dict[str, Stake]:
    """By player, for those who have moved. It has the racers who erased themselves too."""
    if not room.mode.rated or race.unranked not in (None, *ranked.INTERRUPTIONS):
        return {}
    stakes = {each.player: stake for each in race.entrants.values() if (stake := _of(each))}
    return stakes | race.erased


def bot_levels(race: Race) -> dict[str, int]:
    """In a game that rates no moves, a bot moves at random, whatever its strength is called."""
    return {
        each.player: each.bot_level if race.deal.game.rates_moves else 0
        for each in race.entrants.values()
        if each.bot_level is not None
    }


def _of(entrant: Entrant) -> Stake | None:
    run = entrant.run
    if entrant.cut and entrant.script and entrant.final_score is not None:
        # Or a host could stop a slower bot whenever their own run had gone badly.
        return Stake(entrant.lane, entrant.final_score, entrant.script[-1][0])
    if not run.moves:
        return None
    can_win = entrant.bot or not ranked.reason_for_pace(entrant)
    return Stake(entrant.lane, run.score, run.ms, can_win, entrant.cut)


def note_cut(room: Room, race: Race, entrants: list[Entrant], now: int) -> None:
    """These runs are about to be stopped. A host who stops their own has only resigned."""
    host = race.entrants.get(room.host or "")
    runs = [(each.lane, each.run) for each in race.entrants.values() if each.run.moves]
    merits = [(lane, merit(run.score, run.ms)) for lane, run in runs]
    merits += [(each.lane, merit(each.score, each.ms)) for each in race.erased.values()]
    ms = now - race.starts_at
    for entrant in entrants:
        if entrant.done or entrant is host or entrant.was_host:
            continue
        if entrant.removed_for > BRIEF_REMOVAL:
            continue  # That removal stands.
        own = merit(entrant.run.score, entrant.run.ms)
        entrant.cut = Cut(
            ms,
            early=ms < FAIR_SHARE * race.seconds * SECOND,
            by=host.lane if host else None,
            ahead=sum(1 << lane for lane, theirs in merits if theirs < own),
            behind=sum(1 << lane for lane, theirs in merits if theirs > own and entrant.run.moves),
        )


def note_hand_over(room: Room) -> None:
    """A host cannot shed the role and have the next one stop their run for them."""
    if room.running and (host := room.running.entrants.get(room.host or "")):
        host.was_host = True


def note_return(race: Race, entrant: Entrant, now: int) -> None:
    """A long removal stands, or a host could hold the leader back until they had been passed."""
    if entrant.cut and entrant.removed_for <= BRIEF_REMOVAL:
        entrant.removed_for += now - race.starts_at - entrant.cut.ms
        if entrant.removed_for <= BRIEF_REMOVAL:
            entrant.cut = None


def note_erasure(room: Room, player: str) -> None:
    """Their run is about to be taken out of the race."""
    race = room.running
    if race and (stake := of_race(room, race).get(player)):
        race.erased[player] = stake
