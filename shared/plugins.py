"""Loading games from entry points. A package that would harm the others is left out."""

import json
import pickle
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from shared.faults import calls_limited, describe
from shared.game import MAX_SECONDS, MIN_SECONDS, AnyGame, Game
from shared.registry import Registry
from shared.run import Deal
from shared.text import Catalogue

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "sameboard.games"
BOARD_FILES = ("board.js", "board.css", "picture.svg")

# An id stands in addresses, file names and stored keys.
GAME_ID = re.compile(r"(?=.{1,40}\Z)[a-z0-9]+(-[a-z0-9]+)*")
GAME_ID_RULE = "up to 40 lower-case letters and digits, with single hyphens between them"
_VERSION = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
_FIELD_TYPES = {
    "title": str,
    "blurb": str,
    "words": Catalogue,
    "board": Path,
    "ranked": bool,
    "scored": bool,
}


class Unfit(Exception):
    """A server could not offer this game. The message says why."""


class LeftOut(NamedTuple):
    """An entry point that gave no games, and the one line that says why."""

    name: str
    line: str


def load(points: Iterable["EntryPoint"]) -> tuple[Registry, list[LeftOut]]:
    """Each entry point names a `Game` or a list of them. Of two that clash, the first stays."""
    games: list[AnyGame] = []
    left_out = []
    for point in points:
        try:
            added = _games_in(point.load())
            with calls_limited():
                for game in added:
                    check_fit(game)
            _check_names(added, games)
        except (Exception, SystemExit) as error:
            left_out.append(LeftOut(point.name, _line(point, error)))
        else:
            games += added
    return Registry(games), left_out


def is_of(game_id: str, family: str) -> bool:
    """Whether the id is the family's name, alone or with a suffix such as `-hard`."""
    return game_id == family or game_id.startswith(f"{family}-")


def check_fit(game: AnyGame) -> None:
    """Try all that a server does with a game as it starts. Raises `Unfit`, or the game's error."""
    _check_fields(game)
    _check_files(game)
    try:
        pickle.loads(pickle.dumps(game))
    except Exception as error:
        raise Unfit(f"it cannot be pickled for the worker processes: {error}") from None
    if not isinstance(tables := game.tables(), dict):
        raise Unfit("`tables` must return a dict")
    json.dumps(tables, allow_nan=False)
    Deal(game, "").start()  # So it also reads its packaged data now, and not during a race.


def _check_fields(game: AnyGame) -> None:
    for name in (game.id, game.family):
        if not (isinstance(name, str) and GAME_ID.fullmatch(name)):
            raise Unfit(f"{name!r} must be {GAME_ID_RULE}")
    if not (isinstance(game.version, str) and _VERSION.fullmatch(game.version)):
        raise Unfit(f"the version {game.version!r} must be a short text, such as '1' or '1.2'")
    for field, kind in _FIELD_TYPES.items():
        if not isinstance(getattr(game, field), kind):
            raise Unfit(f"`{field}` must be a {kind.__name__}")
    if type(game.seconds) is not int or not MIN_SECONDS <= game.seconds <= MAX_SECONDS:
        raise Unfit(f"`seconds` must be a whole number from {MIN_SECONDS} to {MAX_SECONDS}")
    for field in ("max_moves", "pace_ms", "fastest_ms"):
        if type(number := getattr(game, field)) is not int or number < 1:
            raise Unfit(f"`{field}` must be a whole number above 0")


def _check_files(game: AnyGame) -> None:
    for file in BOARD_FILES:
        if not (game.board / file).is_file():
            raise Unfit(f"{game.board / file} is missing")
    for key in game.words.sentences:
        if not key.startswith(f"{game.family}."):
            raise Unfit(f"the key {key!r} must start with '{game.family}.'")
    for folder in (game.words.folder, game.board / "locales"):
        for path in folder.glob("*.json"):
            Catalogue.read(path)


def _games_in(loaded: object) -> list[AnyGame]:
    games: list[Any] = list(loaded) if isinstance(loaded, list | tuple) else [loaded]
    if not games or not all(isinstance(game, Game) for game in games):
        raise Unfit("its entry point must name an instance of `Game`, or a list of them")
    return games


def _check_names(added: list[AnyGame], earlier: list[AnyGame]) -> None:
    boards = {game.family: game.board for game in added}
    for game in added:
        if any(game.id == other.id for other in earlier):
            raise Unfit(f"another package has the id {game.id!r}")
        if any(game.family == other.family for other in earlier):
            raise Unfit(f"another package has the family {game.family!r}")
        if game.board != boards[game.family]:
            raise Unfit(f"the family {game.family!r} has two boards")
    Registry(added)  # Refuses a version that is there twice.


def _line(point: "EntryPoint", error: BaseException) -> str:
    package = f"{point.dist.name} {point.dist.version}" if point.dist else point.module
    cause = str(error) if isinstance(error, Unfit) else describe(error)
    cause = " ".join(cause.split()).removesuffix(".")
    return f"The game {point.name!r} of the package {package} is left out: {cause}."
