"""What a client may send about events. docs/protocol.md describes each message."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from server.protocol.message import BoardDelay, Id, Message, PackageCommand, Seconds

Date = Annotated[int, Field(ge=0, lt=10**14)]  # In milliseconds. Calendars end at the year 9999.


class PlannedRound(BaseModel):
    """One round of an event. Without `seconds` it has its game's usual time."""

    model_config = Message.model_config

    game: Id
    seconds: Seconds | None = None


class CreateEvent(PackageCommand):
    """Schedules an event, with the sender as its host. `weekly_in` is an IANA time zone."""

    type: Literal["create_event"]
    title: str
    starts_at: Date
    rounds: Annotated[list[PlannedRound], Field(min_length=1, max_length=20)]
    pause: Annotated[int, Field(ge=5, le=3600)] | None = None
    teams: Annotated[list[str], Field(max_length=8)] | None = None
    deal_teams: bool | None = None
    club: Id | None = None
    weekly_in: Annotated[str, Field(max_length=64)] | None = None
    show_boards: bool | None = None
    board_delay: BoardDelay | None = None
    unlisted: bool | None = None
    allow_programs: bool | None = None


class AboutEvent(PackageCommand):
    """Any command for an event that exists."""

    event: Id


class JoinEvent(AboutEvent):
    """Signs up for an event, and enters its room if that is open. `watch` does only the second."""

    type: Literal["join_event"]
    team: str | None = None
    watch: bool | None = None


class LeaveEvent(AboutEvent):
    """Takes a sign-up back."""

    type: Literal["leave_event"]


class MoveEvent(AboutEvent):
    """The host gives an event another start. Without one, it starts now."""

    type: Literal["move_event"]
    starts_at: Date | None = None


class CancelEvent(AboutEvent):
    """The host cancels an event, and its later weeks unless told otherwise."""

    type: Literal["cancel_event"]
    this_week_only: bool | None = None


class RemoveFromEvent(AboutEvent):
    """The host takes a player's place in an event away, for good."""

    type: Literal["remove_from_event"]
    player: Id


EventCommand = CreateEvent | JoinEvent | LeaveEvent | MoveEvent | CancelEvent | RemoveFromEvent
