"""What the server sends. docs/protocol.md describes each message.

These are plain dictionaries at run time, so they cost a move nothing.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from server.protocol.errors import Code
from server.protocol.inbound import ModeratorAction
from shared.bots import Strength
from shared.game import Json
from shared.text import Params

Kind = Literal["private", "quick", "daily", "past_daily", "challenge", "event"]
EventPhase = Literal["scheduled", "running", "finished", "cancelled"]
Phase = Literal["lobby", "countdown", "racing", "finished"]
Period = Literal["daily", "week", "all"]
HighlightKind = Literal["lead", "combo", "won"]


class Answer(TypedDict):
    """A message that can answer a request. It has the request's `id`, if that had one."""

    id: NotRequired[str]


class Worded(TypedDict):
    """A sentence in English, and the key and values from which to word it in any language."""

    message: str
    reason: str
    params: Params


class Unranked(TypedDict):
    """Why something is on no leaderboard: English, key and values. All null if it is ranked."""

    unranked: str | None
    unranked_key: str | None
    unranked_params: Params | None


class Outcome(TypedDict):
    """How a run ended: English, key and values."""

    outcome: str
    outcome_key: str
    outcome_params: Params


# `fixed`: the player cannot change their name.
Naming = Literal["generated", "chosen", "fixed"]


class Welcome(Answer):
    """Who the connection is, and where their seat is."""

    type: Literal["welcome"]
    player: str
    name: str
    naming: Naming
    moderator: bool
    program: bool
    token: str
    now: int
    room: str | None
    racing: bool
    old_codes: list[str]
    hosting: str | None
    client: str
    address: str | None


class Pong(Answer):
    """The server's time."""

    type: Literal["pong"]
    now: int


class Recovery(Answer):
    """A new recovery code."""

    type: Literal["recovery"]
    code: str


class Moderated(Answer):
    """A moderator's action is done. `name` is the new one, after a `rename`."""

    type: Literal["moderated"]
    action: ModeratorAction
    target: str
    name: str | None


class Erased(Answer):
    """The player is gone, and the socket is about to close."""

    type: Literal["erased"]


class Seat(TypedDict):
    """A racer in a room. `racing` is false for a latecomer.

    Here and in results and records, `bot` is true of all that is no person, a `program` included.
    """

    player: str
    name: str
    bot: bool
    strength: Strength | None
    ghost: bool
    program: bool
    away: bool
    racing: bool


class Expelled(TypedDict):
    """A player whom the host has removed or banned."""

    player: str
    name: str
    banned: bool


class Watcher(TypedDict):
    """A player who is in the room without a seat."""

    player: str
    name: str


class ModeTraits(TypedDict):
    """What is special about this kind of room."""

    hosted: bool
    has_next_round: bool
    invitable: bool
    matchmade: bool
    resumable: bool
    leaderboard: Period | None


class RoomSchedule(TypedDict):
    """How far an event's room has got. The next round is due at `next_at`, unless it is `paused` by
    the host or `waiting` for a racer."""

    event: str
    rounds: int
    played: int
    next_at: int
    paused: bool
    waiting: bool


class Room(Answer, Unranked):
    """A room as one connection may see it. `unranked` is of the race under way, or the next."""

    type: Literal["room"]
    room: str
    kind: Kind
    mode: ModeTraits
    phase: Phase
    game: str
    version: str
    seconds: int
    countdown: int
    seeded: bool
    locked: bool
    unlisted: bool
    generated_names: bool
    allow_watchers: bool
    show_boards: bool
    board_delay: int
    allow_programs: bool
    host: str | None
    owner: str | None
    players: list[Seat]
    count: int
    large: bool
    put_out: list[Expelled]
    watchers: list[Watcher]
    round: int
    series: str
    now: int
    code_changed: NotRequired[bool]
    lists_kept: NotRequired[bool]  # The host's `players` and `watchers` stay as they were.
    date: NotRequired[str]
    gathers_until: NotRequired[int]
    schedule: NotRequired[RoomSchedule]
    race: NotRequired[str]
    field: NotRequired[int]
    programs: NotRequired[list[str]]  # Those in the race, since `players` may not list them.
    starts_at: NotRequired[int]
    ends_at: NotRequired[int]
    last_call: NotRequired[int]
    commitment: NotRequired[str]


class Roster(TypedDict):
    """A change to the seats of a large room, or to its watchers. Only the host is told whose."""

    type: Literal["roster"]
    count: int
    players: NotRequired[list[Seat]]
    gone: NotRequired[list[str]]
    watchers: NotRequired[list[Watcher]]
    watchers_gone: NotRequired[list[str]]


class Board(Answer):
    """The position of the connection's own run."""

    type: Literal["board"]
    n: int
    score: int
    done: bool
    view: Json


class RivalBoard(Answer):
    """The position of a run that the connection follows, as its racer saw it."""

    type: Literal["rival_board"]
    player: str
    n: int
    score: int
    done: bool
    view: Json


class Racer(TypedDict):
    """Somebody with a run in the race."""

    player: str
    name: str


class Racers(Answer):
    """All those who can be followed."""

    type: Literal["racers"]
    racers: list[Racer]


class Highlight(TypedDict):
    """What a racer has just done. `points` is a combo's gain, and else their score."""

    kind: HighlightKind
    player: str
    name: str
    points: int
    won: NotRequired[Outcome]


# Player, score, moves and done; in a large room also the rank, and the name if it is news.
ProgressRow = (
    tuple[str, int, int, bool]
    | tuple[str, int, int, bool, int]
    | tuple[str, int, int, bool, int, str]
)


class Progress(TypedDict):
    """How the race stands. `gone` has the names of all racers in sight who have left the room."""

    type: Literal["progress"]
    rows: list[ProgressRow]
    gone: NotRequired[dict[str, str]]
    highlights: NotRequired[list[Highlight]]  # For watchers only.


class Standing(Outcome, Unranked):
    """One run of a finished race."""

    rank: int
    player: str
    name: str
    bot: bool
    program: bool
    score: int
    n: int
    ms: int
    won: bool


class SeriesRow(TypedDict):
    """One player's total over a room's races. `gained` is its part from the latest one."""

    rank: int
    player: str
    name: str
    program: bool
    wins: int
    points: int
    gained: int


class Results(TypedDict):
    """A finished race. `seed` is null while the deal still counts for somebody."""

    type: Literal["results"]
    race: str
    game: str
    version: str
    seed: str | None
    standings: list[Standing]
    series: list[SeriesRow]


class Left(Worded):
    """Why the connection is in no room any more."""

    type: Literal["left"]


class Club(Answer):
    """A club that the player is in, as it is after their command. `code` is its invite."""

    type: Literal["club"]
    club: str
    name: str
    code: str


class ClubInvite(Answer):
    """What an invite is for. `club` is null unless the player is a member already."""

    type: Literal["club_invite"]
    name: str
    size: int
    club: str | None


class ClubLeft(Answer):
    """The player has left the club, or closed it."""

    type: Literal["club_left"]
    club: str


class ClubRoom(TypedDict):
    """A room has opened in one of the player's clubs. `name` is the club's."""

    type: Literal["club_room"]
    club: str
    name: str
    room: str


class Error(Answer, Worded):
    """A refusal. `about` is the type of the refused message, and `n` that of a refused move."""

    type: Literal["error"]
    code: Code
    about: str | None
    n: NotRequired[int]
    paused: NotRequired[bool]


class EventReply(Answer):
    """An event, after a command for it. `team` is the sender's, in the answer to `join_event`."""

    type: Literal["event"]
    event: str
    title: str
    starts_at: int
    phase: EventPhase
    team: str | None


Outbound = (
    Welcome
    | Moderated
    | Pong
    | Recovery
    | Erased
    | Room
    | Roster
    | Board
    | RivalBoard
    | Racers
    | Progress
    | Results
    | Left
    | Error
    | Club
    | ClubInvite
    | ClubLeft
    | ClubRoom
    | EventReply
)
