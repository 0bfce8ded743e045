"""Who may follow a racer's board, and how much of the run they are shown."""

from collections.abc import Iterable

from server.clock import SECOND
from server.protocol.errors import Refusal
from server.rooms.rules.race import Entrant, Race
from server.rooms.rules.state import Room
from server.text import words
from shared.run import Run


def race_to_follow(room: Room, follower: str, followed: Iterable[str]) -> Race:
    """It goes by the player, so a racer gains nothing by watching on a second connection."""
    race = room.race
    if not room.show_boards:
        raise Refusal("not_allowed", words("follow.boards_hidden"))
    if race is None or not race.begun:
        raise Refusal("not_allowed", words("race.not_started"))
    if race.finished:
        raise Refusal("not_allowed", words("race.over"))
    # Not `done`, since a racer who was removed can come back to the run.
    if follower in race.entrants and not race.entrants[follower].stopped:
        raise Refusal("not_allowed", words("follow.still_racing"))
    if any(player not in race.entrants for player in followed):
        raise Refusal("not_allowed", words("follow.no_racer"))
    return race


def shown_until(room: Room, race: Race, now: int) -> int:
    """The time of the latest move that may be shown. Like the race, it stops during an outage."""
    return now - race.starts_at - room.board_delay * SECOND


def play_on(copy: Run, entrant: Entrant, until: int, most: int) -> int:
    """Play the entrant's next moves up to `until` on a copy of their run. Returns how many."""
    start = len(copy.moves)
    for ms, move in entrant.run.moves[start : start + most]:
        if ms > until:
            break
        copy.play(move, ms)
    return len(copy.moves) - start
