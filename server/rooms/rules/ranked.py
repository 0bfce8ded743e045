"""Whether a run counts, and for what. Only `stakes.py` adds to that, for ratings.

The reason that a run has at its finish is stored with it. A ban or a void race can be undone, so
`judge` adds those, at the finish and whenever leaderboards or ratings are worked out again.
"""

import re
from typing import NamedTuple

from server.protocol.outbound import Period
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Mode, Room
from server.text import words
from shared.text import Text

TOO_FAST_FROM_MOVES = 30  # A person can make a few moves at any speed.

KNOWN_DEAL = words("unranked.challenge")
ENDED_EARLY = words("unranked.ended_early")  # Or a host could stop the clock when they were ahead.
RIVAL_REMOVED = words("unranked.rival_removed")  # Or they could put out whoever is ahead.
INTERRUPTIONS = (ENDED_EARLY, RIVAL_REMOVED)  # Such a race still moves ratings: see `stakes.py`.


class Verdict(NamedTuple):
    """What a run counts for. With a `reason`, that is nothing but what `stakes.py` leaves it.

    A declared `program` is on the programs' leaderboards, and is rated apart from people.
    """

    reason: Text | None
    periods: tuple[Period, ...] = ()
    rated: bool = False
    program: bool = False


def judge(
    mode: Mode,
    reason: Text | None,
    *,
    void: bool = False,
    banned: bool = False,
    program: bool = False,
) -> Verdict:
    """`reason` is the one that the run had at its finish."""
    if void:
        reason = reason or words("unranked.void")
    if banned:
        reason = reason or words("unranked.banned")
    if reason:
        return Verdict(reason, program=program)
    return Verdict(None, mode.periods, mode.rated, program)


def reason_for_room(room: Room) -> Text | None:
    """Why the room's current race is not ranked; or else its next, by the settings as they are."""
    if race := room.current_race:
        return race.unranked
    game = room.current_game()
    if room.show_boards:  # First, so that racers are told of it whatever else holds.
        return words("unranked.boards_shown")
    if room.unlisted:
        return words("unranked.unlisted")
    if not game.ranked:
        return words("unranked.play_only", title=game.title)
    if room.seed is not None:
        return words("unranked.chosen_seed")
    if room.seconds not in (None, game.seconds):
        return words("unranked.unusual_time", seconds=game.seconds)
    return None


def reason_at_finish(race: Race) -> Text | None:
    """Why nobody in a race that is ending is ranked."""
    if any(each.removed and each.run.moves and not each.bot for each in race.entrants.values()):
        return race.unranked or RIVAL_REMOVED
    return race.unranked


def reason_for_run(race: Race, entrant: Entrant) -> Text | None:
    if entrant.bot:
        return words("unranked.bot")
    if race.unranked:
        return race.unranked
    if entrant.removed:
        return words("unranked.removed")
    return reason_for_pace(entrant)


def reason_for_pace(entrant: Entrant) -> Text | None:
    moves, ms, fastest_ms = len(entrant.run.moves), entrant.run.ms, entrant.run.deal.game.fastest_ms
    if entrant.program:
        return None  # No pace is too fast among programs.
    if moves >= TOO_FAST_FROM_MOVES and ms < moves * fastest_ms:
        return words("unranked.too_fast_for_game", ms=fastest_ms)
    return None


# Format 1 stored reasons as these sentences, so they stay as they are if the English is reworded.
_FORMAT_1 = {
    "unranked.bot": "Bots and ghosts are never ranked.",
    "unranked.challenge": "A challenge is on a deal that is already known.",
    "unranked.chosen_seed": "The host chose this room's seed.",
    "unranked.ended_early": "The host ended the race early.",
    "unranked.play_only": "(?P<title>.*) is for play only.",
    "unranked.removed": "The host removed this racer.",
    "unranked.rival_removed": "The host removed a racer who had begun.",
    "unranked.too_fast": "The run was faster than (?P<rate>[0-9]+) moves a second.",
    "unranked.unusual_time": "Only races of (?P<seconds>[0-9]+) seconds are ranked in this game.",
}


def reason_of_sentence(sentence: str) -> Text:
    """The reason that format 1 stored as `sentence`."""
    for key, pattern in _FORMAT_1.items():
        if found := re.fullmatch(pattern, sentence):
            values = found.groupdict().items()
            return words(key, **{name: int(v) if v.isdecimal() else v for name, v in values})
    return words("unranked.other", sentence=sentence)
