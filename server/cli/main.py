"""The `sameboard` command."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from pydantic import ValidationError

from server.cli import admin, authoring
from server.cli.pack.command import BadOption, add_pack_arguments, run_pack
from server.cli.serve import serve
from server.games import PackError, load_games
from server.protocol.errors import Refusal
from server.settings import BadSetting, Settings
from server.store.accounts.moderation import NotFound
from server.store.db.database import StorageError
from server.ws.port import CannotListen
from shared.games import LEFT_OUT
from shared.record import MAX_RECORD_BYTES, Broken, NotARecord, read_record, verify
from shared.registry import UnknownGame

AdminCommand = Callable[[Settings, argparse.Namespace], str]

_OPTIONS: dict[str, tuple[str | None, str]] = {
    "host": ("H", "the address to listen on; 0.0.0.0 for a LAN (default 127.0.0.1)"),
    "port": ("P", "default $PORT, or 8000"),
    "db": ("FILE", "the SQLite file, unless DATABASE_URL is set (default sameboard.db)"),
    "max_per_address": ("N", "open sockets for an address; 0 lifts its every limit (default 1000)"),
    "puzzles": ("PACK", "a pack from `sameboard pack`, offered as an unranked game"),
    "public_url": ("URL", "where people reach this server, for invites"),
    "redis_verify": ("yes|no", "whether to check the certificate of a rediss:// (default yes)"),
    "site_name": ("TEXT", "what the pages call this site (default Sameboard)"),
    "contact": ("TEXT", "how to reach you: an email address, a link or any line of text"),
    "games": ("ID,ID", "the games on offer, in the home page's order (default all)"),
    "blocked_words": ("FILE", "more words to refuse in names, one a line; *word* matches anywhere"),
    "generated_names": (None, "nobody can type a name of their own"),
    "trusted_proxies": (
        "LIST",
        "addresses or networks to believe X-Forwarded-For from, or `private`",
    ),
}


class _Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, without the whole usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"sameboard: {message}. See `{self.prog} --help`.\n")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has every script.
    args = _parser().parse_args(argv)
    try:
        if args.command == "pack":
            return run_pack(args)
        if args.command == "verify":
            return _verify(args.file, Path(args.puzzles) if args.puzzles else None)
        if args.command == "new-game":
            return authoring.new_game(args.id, args.folder)
        if args.command == "check-game":
            return authoring.check(args.id)
        settings = _settings(args)
        if args.command == "serve":
            return serve(settings)
        print(args.run(settings, args))
    except ValidationError as error:
        return _fail(_bad_option(error), 2)
    except Refusal as refusal:
        return _fail(refusal.text.english, 2)
    except (BadSetting, authoring.CannotAuthor) as error:
        return _fail(str(error), 2)
    except PackError as error:
        return _fail(
            str(error), 2 if args.command == "verify" or isinstance(error, BadOption) else 1
        )
    except (StorageError, NotFound, CannotListen) as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="sameboard", description="A score-race server.")
    parser.add_argument("--version", action="version", version=version("sameboard"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str, *options: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        for option in options:
            metavar, text = _OPTIONS[option]
            flag = f"--{option.replace('_', '-')}"
            if metavar:
                sub.add_argument(flag, metavar=metavar, help=text)
            else:
                sub.add_argument(flag, action="store_true", default=None, help=text)
        return sub

    def admin_command(
        name: str, does: str, run: AdminCommand, *options: str
    ) -> argparse.ArgumentParser:
        sub = command(name, does, "db", *options)
        sub.set_defaults(run=run)
        return sub

    command("serve", "Serve. Each option is also a SAMEBOARD_* variable.", *_OPTIONS)
    checking = command("verify", "Replay a race record.", "puzzles")
    checking.add_argument("file", type=Path, metavar="FILE")
    add_pack_arguments(command("pack", "Make a puzzle pack from a PGN, EPD or CSV file."))
    writing = command("new-game", "Write a package with a small working game, to make your own.")
    writing.add_argument("id", metavar="ID", help="such as lanterns")
    writing.add_argument("folder", type=Path, nargs="?", metavar="FOLDER", help="default ./ID")
    testing = command("check-game", "Run the conformance checks on an installed game.")
    testing.add_argument("id", metavar="ID")
    saving = admin_command("backup", "Copy the database, even while it is served.", admin.backup)
    saving.add_argument("out", type=Path, metavar="OUT")
    for name, does in (("ban", "Take a player off the leaderboards."), ("unban", "Undo a ban.")):
        admin_command(name, does, admin.ban).add_argument("player", type=_id, metavar="PLAYER")
    for name, does in (("void", "Take a race off the leaderboards."), ("unvoid", "Undo that.")):
        admin_command(name, does, admin.void).add_argument("race", type=_id, metavar="RACE")
    renaming = admin_command(
        "rename", "Replace a rude name everywhere.", admin.rename, "blocked_words"
    )
    renaming.add_argument("player", type=_id, metavar="PLAYER")
    new_name = renaming.add_mutually_exclusive_group()
    new_name.add_argument("name", nargs="?", metavar="NAME", help="default: a generated one")
    new_name.add_argument("--release", action="store_true", help="let them choose a name again")
    for name, does, run, subject in (
        ("rename-club", "Replace a club's name for good.", admin.rename_club, "club"),
        ("close-club", "Close a club, and delete its events.", admin.close_club, "club"),
        ("rename-event", "Replace an event's title.", admin.rename_event, "event"),
        ("rename-teams", "Give an event's teams generated names.", admin.rename_teams, "event"),
        ("cancel-event", "Cancel an event, with its later weeks.", admin.cancel_event, "event"),
    ):
        sub = admin_command(name, does, run, *(["blocked_words"] if "rename" in name else []))
        sub.add_argument(subject, type=_id, metavar=subject.upper(), help="the end of its link")
        if run in (admin.rename_club, admin.rename_event):
            sub.add_argument("name", nargs="?", metavar="NAME", help="default: a generated one")
    finding = admin_command("find", "List the players whose name holds some text.", admin.find)
    finding.add_argument("text", metavar="TEXT")
    role = admin_command("moderator", "Let a player rename, ban and void.", admin.moderator)
    role.add_argument("player", type=_id, metavar="PLAYER")
    role.add_argument("--remove", action="store_true", help="take the role away")
    admin_command(
        "copy", "Copy the SQLite file into the empty database at DATABASE_URL.", admin.copy
    )
    return parser


def _id(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise argparse.ArgumentTypeError("give the id, as the API shows it, and not a name")
    return text


def _settings(args: argparse.Namespace) -> Settings:
    given = {name: getattr(args, name, None) for name in _OPTIONS}
    return Settings(**{name: value for name, value in given.items() if value is not None})


def _bad_option(error: ValidationError) -> str:
    fault = error.errors()[0]
    name = str(fault["loc"][0]).lower().removeprefix("sameboard_")
    variable = f"SAMEBOARD_{name.upper()}" + (", PORT" if name == "port" else "")
    cause = fault["msg"].removeprefix("Value error, ")
    return f"--{name.replace('_', '-')} ({variable}) cannot be {fault['input']!r}: {cause}."


def _verify(file: Path, puzzles: Path | None) -> int:
    try:
        with file.open("rb") as source:
            record = read_record(source.read(MAX_RECORD_BYTES + 1))
        verify(record, load_games(puzzles))
    except OSError as error:
        return _fail(f"Cannot read {file}: {error.strerror}.", 2)
    except NotARecord as error:
        return _fail(f"{file} is not a race record. {error}", 2)
    except UnknownGame:
        print(
            f"The record cannot be checked: version {record.version!r} of {record.game!r} is not "
            "installed. For a host's own puzzles, name their pack with --puzzles. "
            "Another game needs its package, or a newer release."
        )
        for package in LEFT_OUT:
            print(package.line)
        return 1
    except Broken as error:
        print(f"The record does not hold. {error}")
        return 1
    moves = sum(len(run.moves) for run in record.runs)
    print(f"The record holds: {record.game}, runs: {len(record.runs)}, moves: {moves}.")
    return 0


def _fail(message: str, status: int) -> int:
    print(f"sameboard: {message}", file=sys.stderr)
    return status
