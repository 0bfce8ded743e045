"""What the host of a private room can do."""

from server.accounts.names import check_name
from server.protocol.inbound import (
    AddBot,
    Configure,
    HostCommand,
    Moderate,
    Order,
    Refusal,
    Relabel,
)
from server.rooms.rules import membership, race_flow
from server.rooms.rules.events import Event, NewCodeWanted, RoomChanged, RunChanged, Unseated
from server.rooms.rules.race import REMOVED_NAME
from server.rooms.rules.state import DEFAULT_COUNTDOWN, Member, Outcast, Room
from shared.game import AnyGame
from shared.games import Registry, UnknownGame

MAX_OUTCASTS = 500


def game_named(games: Registry, name: str, *, ranked_for: str | None = None) -> AnyGame:
    """`ranked_for` names what is asked of the game, if only a ranked one has it."""
    try:
        game = games.find(name)
    except UnknownGame as unknown:
        raise Refusal("bad_message", str(unknown)) from None
    if ranked_for and not game.ranked:
        raise Refusal("not_allowed", game.why_no(ranked_for))
    return game


def command(room: Room, player: str, order: HostCommand, now: int) -> list[Event]:
    if room.kind != "private":
        raise Refusal("not_allowed", "This room has no host and runs one race. Start another.")
    if player != room.host:
        raise Refusal("not_allowed", "Only the host can do that.")
    events: list[Event] = []
    match order:
        case Order(type="start"):
            return race_flow.start(room, now)
        case Order(type="end"):
            return _end(room, now)
        case Order():
            return [NewCodeWanted()]
        case Configure():
            _configure(room, order)
        case AddBot():
            game_named(room.games, room.game, ranked_for="bots")
            events = membership.sit_bot(room, order.strength)
        case Relabel():
            member, name = _member(room, order.player), check_name(order.name)
            member.relabelled = True
            events = membership.rename(room, member.player, name)
        case Moderate(type="hand_over"):
            if _member(room, order.player).bot:
                raise Refusal("not_allowed", "A bot cannot be the host. Choose a person.")
            events = membership.hand_over(room, order.player)
        case Moderate(type="readmit"):
            if order.player not in room.outcasts:
                raise Refusal("not_allowed", "That player has not been removed or banned.")
            room.outcasts[order.player].status = "readmitted"
        case Moderate():
            events = _put_out(room, order.player, banned=order.type == "ban")
    return [*events, RoomChanged()]


def _end(room: Room, now: int) -> list[Event]:
    race = room.running
    if race is None:
        raise Refusal("not_allowed", "No race is under way.")
    # Or a host could stop the clock whenever they were ahead.
    race.unranked = race.unranked or "The host ended the race early."
    return race_flow.finish(room, race, now)


def _configure(room: Room, change: Configure) -> None:
    named = change.model_fields_set - {"type"}
    if room.running and named - {"locked"}:
        raise Refusal("not_allowed", "A race is under way. Change that between rounds.")
    if change.game is not None and change.game != room.game:
        room.game, room.seconds = game_named(room.games, change.game).id, None
    if "seconds" in named:
        room.seconds = change.seconds
    if "countdown" in named:
        room.countdown = change.countdown or DEFAULT_COUNTDOWN
    if "seed" in named:
        room.seed, room.seed_used = change.seed, False
    if change.locked is not None:
        room.locked = change.locked


def _member(room: Room, player: str) -> Member:
    if player not in room.members:
        raise Refusal("not_allowed", "That player has no seat in this room.")
    return room.members[player]


def _put_out(room: Room, player: str, *, banned: bool) -> list[Event]:
    if player == room.host:
        raise Refusal("not_allowed", "You are the host. Hand the role over, or leave.")
    why = f"The host has {'banned' if banned else 'removed'} you from this room."
    if banned and player in room.outcasts:
        room.outcasts[player].status = "banned"
        _strike_name(room, player)
        return [Unseated(player, why)]  # They may have come back to watch.
    member = _member(room, player)
    events: list[Event] = []
    race = room.running
    if race and race.begun and (entrant := race.entrants.get(player)):
        entrant.removed = True
        events.append(RunChanged(entrant))
    outcast = Outcast(member.name, "banned" if banned else "removed", member.relabelled)
    if not member.bot:
        room.outcasts[player] = outcast
        if len(room.outcasts) > MAX_OUTCASTS:
            del room.outcasts[next(iter(room.outcasts))]
    if banned:
        _strike_name(room, player)
    return events + membership.unseat(room, player, why)


def _strike_name(room: Room, player: str) -> None:
    """Their points stay in the series, as they do in its records."""
    if tally := room.tallies.get(player):
        tally.name = REMOVED_NAME
