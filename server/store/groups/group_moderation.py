"""What the operator and their moderators can do about a club or an event that they are not in.

Each function raises `NotFound` before it writes.
"""

from dataclasses import replace

from server import codes
from server.accounts.names import distinct_names, generated_name
from server.events.rules import Event
from server.store.accounts.moderation import NotFound
from server.store.db.database import Tx
from server.store.groups import clubs, events
from server.store.groups.clubs import Club
from server.wordlists import WordFilter


async def rename_club(tx: Tx, club: str, name: str) -> None:
    await clubs.fix_name(tx, (await _club(tx, club)).id, name)


async def close_club(tx: Tx, club: str) -> None:
    await clubs.close(tx, (await _club(tx, club)).id)


async def rename_event(tx: Tx, event: str, title: str) -> None:
    await events.retitle(tx, (await _event(tx, event)).first, title)


async def rename_teams(tx: Tx, event: str, rude: WordFilter) -> None:
    """Give every team a generated name. Sign-ups and points go by a team's place, so they stay."""
    found = await _event(tx, event)
    drawn = (generated_name(f"{found.first}/{n}", rude) for n in range(len(found.plan.teams)))
    teams = tuple(distinct_names(drawn))
    for week in await events.weeks(tx, found.first):
        await events.set_plan(tx, week.id, replace(week.plan, teams=teams))


async def cancel_event(tx: Tx, event: str) -> None:
    """With all its later weeks. One that is over keeps its result."""
    for week in await events.weeks(tx, (await _event(tx, event)).first):
        if week.ending is None:
            await events.end(tx, week.id, "cancelled")
        await events.mark_followed_up(tx, week.id)


async def _club(tx: Tx, club: str) -> Club:
    """By its id, or by its invite, which is all that somebody outside it is shown."""
    await tx.take_turn()
    found = await clubs.with_id(tx, club) or await clubs.with_code(tx, codes.as_typed(club))
    if found is None:
        raise NotFound(f"No club has the id or invite {club!r}. Its link ends in one.")
    return found


async def _event(tx: Tx, event: str) -> Event:
    await tx.take_turn()
    found = await events.with_id(tx, event)
    if found is None:
        raise NotFound(f"No event has the id {event!r}. Its link ends in it.")
    return found
