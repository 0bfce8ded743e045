"""A quick match: strangers gather for a few seconds, bots fill the field, and one race is run.

Declared programs gather apart from people, so here `allow_programs` means programs only.
"""

from collections.abc import Sequence

from server.accounts.player import Player
from server.clock import NEVER, SECOND
from server.protocol.errors import Refusal
from server.rooms.rules import membership, race_flow
from server.rooms.rules.events import Closed, Event
from server.rooms.rules.state import SHORT_COUNTDOWN, Mode, Room, RoomFactory
from server.text import words
from shared.bots import LEVELS, strength_near
from shared.game import AnyGame
from shared.skill import level_near

SEATS = 8
GATHERS_FOR = 6 * SECOND
FIELD = 4  # Bots fill it.
BOT_OFFSETS = (0, 1, -1)  # In levels, from a racer's own.
LOBBY_SEAT_KEPT = 2 * SECOND  # Time for a reload, and no more.


class Quick(Mode):
    """The mode of quick matches."""

    kind = "quick"
    invitable = True
    matchmade = True
    periods = ("week", "all")
    rated = True

    def check_newcomer(self, room: Room, player: Player) -> None:
        check_not_banned(player)
        if room.allow_programs and not player.program:
            raise Refusal("not_allowed", words("quick.programs_only"))

    def queue(self, room: Room) -> str | None:
        gathering = room.gathers_until is not None
        return queue_of(room.game, programs=room.allow_programs) if gathering else None

    def seat_kept(self, room: Room, away_since: int) -> int:
        if room.gathers_until is None:
            return super().seat_kept(room, away_since)
        cut_off_by_restart = away_since <= room.adopted_at
        return race_flow.MISSED_AFTER if cut_off_by_restart else LOBBY_SEAT_KEPT

    def due(self, room: Room) -> int:
        if room.gathers_until is not None:
            return 0 if len(room.members) >= SEATS else room.gathers_until
        return NEVER

    def tick(self, room: Room, now: int) -> list[Event]:
        if not room.members:
            return [Closed()]
        for level in bot_levels([member.rating for member in room.members.values()]):
            membership.seat_bot(room, strength_near(level), level)
        return race_flow.start(room, now)


QUICK = Quick()


def bot_levels(ratings: Sequence[int | None]) -> list[int]:
    """Bots near each rated racer in turn. If nobody has a rating: easy, medium and hard."""
    seats, known = range(FIELD - len(ratings)), [each for each in ratings if each is not None]
    if not known:
        return [*LEVELS.values()][: len(seats)]
    return sorted(level_near(known[n % len(known)], BOT_OFFSETS[n // len(known)]) for n in seats)


def check_not_banned(player: Player) -> None:
    if player.banned:
        raise Refusal("not_allowed", words("quick.banned"))


def queue_of(game: str, *, programs: bool) -> str:
    """Each queue has at most one room that is gathering."""
    return f"{game}/programs" if programs else game


def new_room(factory: RoomFactory, game: AnyGame, now: int, *, programs: bool = False) -> Room:
    room = factory.new(QUICK, game.id, SHORT_COUNTDOWN, now)
    room.gathers_until, room.allow_programs = now + GATHERS_FOR, programs
    return room
