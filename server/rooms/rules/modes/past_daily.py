"""A daily that has closed, played afterwards: alone, unranked, and as often as one likes.

It is no attempt, so it counts for no leaderboard, month, club or streak.
"""

from datetime import date

from server.accounts.player import Player
from server.rooms.rules.modes import daily
from server.rooms.rules.state import Mode, Room, RoomFactory
from server.text import words
from shared.game import AnyGame


class PastDaily(Mode):
    """The mode of a daily whose deal is public."""

    kind = "past_daily"
    solo = True
    fixed_field = True


PAST_DAILY = PastDaily()


def new_room(
    factory: RoomFactory, game: AnyGame, day: date, seed: str, player: Player, now: int
) -> Room:
    room = daily.new_room(factory, game, day, seed, player, now, PAST_DAILY)
    assert room.race
    room.race.unranked = words("unranked.past_daily")
    return room
