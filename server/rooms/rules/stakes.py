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

# A run that is stopped before this share of the time earns nobody a win. Otherwise a racer could
# finish in haste, and have a friend who is the host stop the others at once.
FAIR_SHARE = 1 / 3
# A racer whose removals add up to no more than this counts as never stopped.
BRIEF_REMOVAL = 10 * SECOND


def of_race(room: Room, race: Race) -> dict[str, Stake]:
    """By player, for those who have moved. It has the racers who erased themselves too."""
    if not room.mode.rated or race.unranked not in (None, *ranked.INTERRUPTIONS):
        return {}
    stakes = {each.player: stake for each in race.entrants.values() if (stake := _stake(each))}
    return stakes | race.erased


def bot_levels(race: Race) -> dict[str, int]:
    """In a game that rates no moves, a bot moves at random, whatever its strength is called."""
    return {
        each.player: each.bot_level if race.deal.game.rates_moves else 0
        for each in race.entrants.values()
        if each.bot_level is not None
    }


def _stake(entrant: Entrant) -> Stake | None:
    run = entrant.run
    if entrant.cut and entrant.script and entrant.final_score is not None:
        # A bot's whole run counts, or a host whose own had gone badly could stop a slower bot.
        return Stake(entrant.lane, entrant.final_score, entrant.script[-1][0])
    if not run.moves:
        return None
    can_win = entrant.bot or not ranked.reason_for_pace(entrant)
    return Stake(entrant.lane, run.score, run.ms, can_win, entrant.cut)


def note_cut(race: Race, entrants: list[Entrant], by: str | None, now: int) -> None:
    """The player `by` is about to stop these runs. Whoever stops their own has only resigned."""
    stopper = race.entrants.get(by or "")
    runs = [(each.lane, each.run) for each in race.entrants.values() if each.run.moves]
    merits = [(lane, merit(run.score, run.ms)) for lane, run in runs]
    merits += [(each.lane, merit(each.score, each.ms)) for each in race.erased.values()]
    ms = now - race.starts_at
    for entrant in entrants:
        if entrant.done or entrant is stopper or entrant.was_host:
            continue
        if entrant.removed_for > BRIEF_REMOVAL:
            continue  # An earlier removal has settled how this run is compared.
        own = merit(entrant.run.score, entrant.run.ms)
        entrant.cut = Cut(
            ms,
            early=ms < FAIR_SHARE * race.seconds * SECOND,
            by=stopper.lane if stopper else None,
            ahead=sum(1 << lane for lane, theirs in merits if theirs < own),
            behind=sum(1 << lane for lane, theirs in merits if theirs > own and entrant.run.moves),
        )


def note_hand_over(room: Room) -> None:
    """If the next host stops this one's run, that counts as resigning, since it can be arranged."""
    if room.running and (host := room.running.entrants.get(room.host or "")):
        host.was_host = True


def note_return(race: Race, entrant: Entrant, now: int) -> None:
    """Undo a brief removal. A long one stands, or a host could hold a leader back until passed."""
    if entrant.cut and entrant.removed_for <= BRIEF_REMOVAL:
        entrant.removed_for += now - race.starts_at - entrant.cut.ms
        if entrant.removed_for <= BRIEF_REMOVAL:
            entrant.cut = None


def note_erasure(room: Room, player: str) -> None:
    """Keep the stake of a racer whose run is about to be taken out of the race."""
    race = room.running
    if race and (stake := of_race(room, race).get(player)):
        race.erased[player] = stake
