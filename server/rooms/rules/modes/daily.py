"""The daily: one deal a game and UTC day for everybody, and one attempt each, raced alone.

An attempt counts for the day on which it began. Its deal, and so its record, stays secret for as
long as anybody can still be playing that day's.
"""

import hmac
from datetime import date

from server.accounts.player import Player
from server.clock import SECOND, end_of
from server.protocol.errors import Refusal
from server.rooms.rules import race_flow
from server.rooms.rules.state import Mode, Room, RoomFactory
from server.text import words
from shared.game import AnyGame

SECONDS = 15 * 60


class Daily(Mode):
    """The mode of an attempt at the daily."""

    kind = "daily"
    solo = True
    resumable = True  # There is one attempt, so walking away must not end it.
    fixed_field = True
    shared_deal = True
    periods = ("daily",)


DAILY = Daily()


def seed_of(secret: str, game: str, day: date) -> str:
    """It comes from the installation's secret, so nobody can work out tomorrow's."""
    return hmac.new(secret.encode(), f"{game}/{day}".encode(), "sha256").hexdigest()[:32]


def closes_at(day: date) -> int:
    """When an attempt that began at the day's last moment is over, unless an outage delayed it."""
    return end_of(day) + SECONDS * SECOND


def already_played(utc_offset: int | None) -> Refusal:
    """For much of the world the next daily begins today, and not tomorrow."""
    if utc_offset is None:
        return Refusal("already_played", words("daily.already_played"))
    hour, minute = divmod(utc_offset % (24 * 60), 60)
    time = f"{hour:02}:{minute:02}"
    return Refusal("already_played", words("daily.already_played_local", time=time))


def new_room(
    factory: RoomFactory,
    game: AnyGame,
    day: date,
    seed: str,
    player: Player,
    now: int,
    mode: Mode = DAILY,
) -> Room:
    """Its race has begun: there is no lobby and no countdown."""
    room = factory.new(mode, game.id, 0, now)
    room.seconds = SECONDS
    race = race_flow.new_race(room, game, seed, now)
    race.day, race.begun = str(day), True
    race.enter(player.id, player.name, program=player.program)
    return room
