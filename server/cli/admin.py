"""The operator's commands on an installation. All but `copy` work while it serves."""

import argparse
import asyncio
import sys
from contextlib import suppress

from server.accounts.moderators import replacement
from server.accounts.player import Player
from server.app import open_database
from server.clock import NEVER, Clock
from server.idle import Idleness
from server.jobs import JobRunner
from server.settings import Settings
from server.store import chores
from server.store.accounts import moderation, players
from server.store.db import sqlite, transfer
from server.store.db.database import Operation, P, StorageError, T, Tx
from server.store.groups import group_moderation
from server.store.rooms import nodes
from server.wordlists import WordFilter

MOST_FOUND = 200
SAY_SO_AFTER_S = 3


def backup(settings: Settings, args: argparse.Namespace) -> str:
    if settings.database_url:
        raise StorageError('PostgreSQL has its own backup: pg_dump -Fc "$DATABASE_URL" > FILE')
    sqlite.backup(settings.db, args.out)
    return f"Backed {settings.db} up to {args.out}."


def ban(settings: Settings, args: argparse.Namespace) -> str:
    banned = args.command == "ban"
    name = _write_and_catch_up(settings, moderation.set_banned, args.player, banned)
    return f"{name} ({args.player}) is {'off' if banned else 'back on'} the leaderboards."


def void(settings: Settings, args: argparse.Namespace) -> str:
    is_void = args.command == "void"
    _write_and_catch_up(settings, moderation.set_void, args.race, is_void)
    return f"Race {args.race} {'counts for nothing' if is_void else 'counts again'}."


def rename(settings: Settings, args: argparse.Namespace) -> str:
    if args.release:
        name = _write(settings, moderation.release_name, args.player)
        return f"{name} ({args.player}) may choose a name again."
    name = replacement("rename", args.player, args.name, _word_filter(settings))
    _write_and_catch_up(settings, moderation.replace_name, args.player, name)
    return f"{args.player} is now called {name}, in past records too, and cannot change it."


def rename_club(settings: Settings, args: argparse.Namespace) -> str:
    name = replacement("rename_club", args.club, args.name, _word_filter(settings))
    _write(settings, group_moderation.rename_club, args.club, name)
    return f"Club {args.club} is now called {name}, and its owner cannot change that."


def close_club(settings: Settings, args: argparse.Namespace) -> str:
    _write_and_catch_up(settings, group_moderation.close_club, args.club)
    return f"Club {args.club} is closed, and its events are deleted."


def rename_event(settings: Settings, args: argparse.Namespace) -> str:
    title = replacement("rename_event", args.event, args.name, _word_filter(settings))
    _write(settings, group_moderation.rename_event, args.event, title)
    return f"Event {args.event} is now called {title}."


def rename_teams(settings: Settings, args: argparse.Namespace) -> str:
    _write(settings, group_moderation.rename_teams, args.event, _word_filter(settings))
    return f"Any teams of event {args.event} now have generated names."


def cancel_event(settings: Settings, args: argparse.Namespace) -> str:
    _write(settings, group_moderation.cancel_event, args.event)
    return f"Event {args.event} has no more races, in this week or any other."


def _word_filter(settings: Settings) -> WordFilter:
    return WordFilter(settings.read_blocked_words())


def find(settings: Settings, args: argparse.Namespace) -> str:
    async def read() -> list[Player]:
        async with open_database(settings, serving=False) as db:
            return await db.read(players.named_like, args.text, MOST_FOUND + 1)

    found = asyncio.run(read())
    lines = [_describe(player) for player in found[:MOST_FOUND]]
    if len(found) > MOST_FOUND:
        lines.append(f"These are the newest {MOST_FOUND}. Give more of the name to see others.")
    return "\n".join(lines) or f"No player's name holds {args.text!r}."


def _describe(player: Player) -> str:
    marks = {
        "banned": player.banned,
        "moderator": player.moderator,
        "renamed": player.name_fixed,
        "program": player.program,
    }
    # The marks come before the name, which could otherwise imitate them.
    return f"{player.id}  {','.join(mark for mark in marks if marks[mark]) or '-':9}  {player.name}"


def moderator(settings: Settings, args: argparse.Namespace) -> str:
    name = _write(settings, moderation.set_moderator, args.player, not args.remove)
    return f"{name} ({args.player}) is {'no longer' if args.remove else 'now'} a moderator."


def copy(settings: Settings, args: argparse.Namespace) -> str:
    if not settings.database_url:
        raise StorageError("Set DATABASE_URL to the PostgreSQL database to copy into.")
    source = settings.model_copy(update={"database_url": None})
    _write(source, nodes.leases)  # Refuses a file that is not there, which a server would create.

    async def copy_all() -> dict[str, int]:
        # Opened as a server would, so that none can be using the file.
        async with open_database(source, serving=True) as old:
            await old.write(_release_all)
            async with open_database(settings, serving=False) as new:
                return await new.write(transfer.copy_from, settings.db)

    copied = asyncio.run(copy_all())
    return f"Copied {copied['players']} players and {copied['races']} races into PostgreSQL."


async def _release_all(tx: Tx) -> None:
    for node in await nodes.leases(tx):
        await nodes.release(tx, node, NEVER)


def _write(settings: Settings, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    async def write() -> T:
        async with open_database(settings, serving=False) as db:
            return await db.write(operation, *args, **kwargs)

    return asyncio.run(write())


def _write_and_catch_up(
    settings: Settings, operation: Operation[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Write, and then do the chores that follow, until they are done or a server takes them."""

    async def write() -> T:
        async with open_database(settings, serving=False) as db:
            result = await db.write(operation, *args, **kwargs)
            # With no lease of its own, this process holds no job against a server.
            runner = JobRunner(db, Clock(), chores.STEPS, lambda: "", Idleness())
            note = asyncio.get_running_loop().call_later(SAY_SO_AFTER_S, _say_still_working)
            with suppress(asyncio.CancelledError):  # Ctrl-C.
                await runner.run_due()
            note.cancel()
            return result

    return asyncio.run(write())


def _say_still_working() -> None:
    print(
        "It has taken effect. Ratings and records are catching up; "
        "Ctrl-C leaves the rest to the server.",
        file=sys.stderr,
    )
