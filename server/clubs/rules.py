"""Who may do what to a club.

Each rule is an operation of the store, so its checks and its change are one transaction, whichever
node asks. A rule refuses before it writes.
"""

import secrets
from collections.abc import Callable

from server.protocol.errors import Refusal
from server.store.accounts import players
from server.store.db.database import Tx
from server.store.groups import club_rooms, clubs
from server.store.groups.clubs import Club
from server.store.races import labels
from server.text import words

MAX_MEMBERS = 500
MAX_CLUBS = 20  # For one player.
CODE_LENGTH = 10  # 42 bits: an invite lasts for years, and a room's code for an evening.

DrawCode = Callable[[], str]


async def create(tx: Tx, player: str, name: str, draw: DrawCode) -> Club:
    await _may_write_for_others(tx, player)
    await _may_join_another(tx, player)
    club = Club(secrets.token_hex(8), name, await _free_code(tx, draw), player)
    await clubs.save(tx, club)
    await clubs.add_member(tx, club.id, player)
    return club


async def invited_to(tx: Tx, code: str) -> Club:
    club = await clubs.with_code(tx, code)
    if club is None:
        raise Refusal("no_such_room", words("club.unknown_invite"))
    return club


async def join(tx: Tx, player: str, code: str) -> Club:
    """Joining a second time changes nothing."""
    club = await invited_to(tx, code)
    if await clubs.with_member(tx, club.id, player):
        return club
    if await clubs.was_removed(tx, club.id, player):
        raise Refusal("not_allowed", words("club.removed"))
    if await clubs.size(tx, club.id) >= MAX_MEMBERS:
        raise Refusal("room_full", words("club.full", most=MAX_MEMBERS))
    await _may_join_another(tx, player)
    await clubs.add_member(tx, club.id, player)
    return club


async def as_member(tx: Tx, player: str, club_id: str) -> Club:
    club = await clubs.with_member(tx, club_id, player)
    if club is None:
        raise Refusal("not_allowed", words("club.not_a_member"))
    return club


async def leave(tx: Tx, player: str, club_id: str) -> None:
    await clubs.drop_member(tx, await as_member(tx, player, club_id), player)


async def keep_room(tx: Tx, player: str, club_id: str, room: str, now: int) -> None:
    """If the club was closed or left meanwhile, the room is an ordinary one."""
    if await clubs.with_member(tx, club_id, player):
        await club_rooms.add(tx, club_id, room, now)


async def rename(tx: Tx, owner: str, club_id: str, name: str) -> Club:
    club = (await _as_owner(tx, owner, club_id))._replace(name=name)
    await _may_write_for_others(tx, owner)
    if await clubs.is_name_fixed(tx, club.id):
        raise Refusal("not_allowed", words("club.name_fixed"))
    await clubs.save(tx, club)
    return club


async def change_invite(tx: Tx, owner: str, club_id: str, draw: DrawCode) -> Club:
    """Whoever was removed can come back with the new invite, if somebody gives it to them."""
    club = (await _as_owner(tx, owner, club_id))._replace(code=await _free_code(tx, draw))
    await clubs.save(tx, club)
    await clubs.forget_removals(tx, club.id)
    return club


async def rename_member(tx: Tx, owner: str, club_id: str, member: str, name: str | None) -> Club:
    club = await _as_owner_over(tx, owner, club_id, member)
    await _may_write_for_others(tx, owner)
    if member == owner and (found := await players.with_id(tx, owner)) and found.name_fixed:
        raise Refusal("not_allowed", words("account.name_fixed"))
    await clubs.set_alias(tx, club.id, member, name)
    if name:
        await labels.put_in_club(tx, club.id, member, name)
    return club


async def remove_member(tx: Tx, owner: str, club_id: str, member: str) -> Club:
    club = await _as_owner_over(tx, owner, club_id, member)
    if member == owner:
        raise Refusal("not_allowed", words("club.remove_self"))
    await clubs.drop_member(tx, club, member, removed=True)
    return club


async def hand_over(tx: Tx, owner: str, club_id: str, member: str) -> Club:
    club = (await _as_owner_over(tx, owner, club_id, member))._replace(owner=member)
    await clubs.save(tx, club)
    return club


async def close(tx: Tx, owner: str, club_id: str) -> None:
    await clubs.close(tx, (await _as_owner(tx, owner, club_id)).id)


async def _as_owner(tx: Tx, player: str, club_id: str) -> Club:
    club = await as_member(tx, player, club_id)
    if club.owner != player:
        raise Refusal("not_allowed", words("club.owner_only"))
    return club


async def _as_owner_over(tx: Tx, player: str, club_id: str, member: str) -> Club:
    club = await _as_owner(tx, player, club_id)
    if not await clubs.with_member(tx, club.id, member):
        raise Refusal("not_allowed", words("club.no_such_member"))
    return club


async def _may_write_for_others(tx: Tx, player: str) -> None:
    found = await players.with_id(tx, player)
    if found and found.banned:
        raise Refusal("not_allowed", words("club.banned"))


async def _may_join_another(tx: Tx, player: str) -> None:
    if await players.with_id(tx, player) is None:  # Erased a moment ago, on another device.
        raise Refusal("bad_token", words("account.unknown_token"))
    if len(await clubs.of_player(tx, player)) >= MAX_CLUBS:
        raise Refusal("not_allowed", words("club.too_many", most=MAX_CLUBS))


async def _free_code(tx: Tx, draw: DrawCode) -> str:
    while await clubs.with_code(tx, code := draw()):
        pass
    return code
