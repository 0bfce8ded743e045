"""Who may see an event, and who may have a place in it."""

from server.accounts.player import Player
from server.events import rules
from server.events.rules import Event, SignUp
from server.protocol.errors import Refusal
from server.rooms.rules import membership, stored
from server.store.accounts import players
from server.store.db.database import Tx
from server.store.groups import clubs, event_racers
from server.store.rooms import journal
from server.text import words


async def may_see(tx: Tx, event: Event, player: str | None) -> bool:
    """To anybody outside its club, a club's event does not exist."""
    return event.club is None or bool(player and await clubs.with_member(tx, event.club, player))


async def check(tx: Tx, event: Event | None, player: str) -> tuple[Event, SignUp | None]:
    """Refuses a player who has no business with the event. Returns their sign-up, if any."""
    if event is None or not await may_see(tx, event, player):
        raise Refusal("no_such_room", words("event.not_found"))
    own = await event_racers.sign_up_of(tx, event.id, player)
    if own and own.removed:
        raise Refusal("not_allowed", words("event.removed"))
    return event, own


async def sign_up(
    tx: Tx, event: Event, player: str, own: SignUp | None, wanted: str | None, now: int
) -> int | None:
    """Give the player a place, or another team. Returns their team."""
    taken = [] if own else await event_racers.teams_taken(tx, event.id)
    if len(taken) >= membership.MAX_RACERS:
        raise Refusal("room_full", words("event.full", most=membership.MAX_RACERS))
    if own is None and (newcomer := await players.with_id(tx, player)):
        await _check_newcomer(tx, event, newcomer)
    team = rules.team_for(event.plan, wanted, own, taken)
    chosen = wanted is not None and not event.plan.deal_teams
    if own is None or chosen:
        await event_racers.sign_up(tx, event.id, player, team, now, dealt=not chosen)
    return team


async def _check_newcomer(tx: Tx, event: Event, player: Player) -> None:
    """Whom the room would turn away must not appear among those who are coming."""
    if event.room and (row := await journal.room_with_id(tx, event.room)):
        room = stored.load(row.state, row.code)
        membership.check_program(room, player)
        membership.wants_seat(room, player.id, False)
    elif player.program and not event.plan.allow_programs:
        raise Refusal("not_allowed", words("room.no_programs"))
