"""The games that a server offers: the installed ones, and the race on a host's own puzzles."""

from collections.abc import Sequence
from pathlib import Path

from server.settings import BadSetting
from shared.games import GAMES, LEFT_OUT
from shared.games.chessnuts import custom
from shared.games.chessnuts.pack import MAGIC, BadPack, Pack
from shared.plugins import is_of
from shared.registry import Registry, UnknownGame


class PackError(Exception):
    """A pack cannot be made or loaded. The message is for the person at the command line."""


def load_games(pack: Path | None) -> Registry:
    """The installed games, and the race on `pack` if there is one. Raises `PackError`."""
    if pack is None:
        return GAMES
    try:
        with pack.open("rb") as file:
            # The likeliest mistake is to name the CSV itself, which is a gigabyte.
            head = file.read(64)
            data = head + file.read() if MAGIC.encode() in head else head
        return Registry([*GAMES.entries, custom(Pack.from_bytes(data))])
    except OSError as error:
        raise PackError(f"Cannot read the pack {pack}: {error.strerror}.") from None
    except BadPack as error:
        raise PackError(f"{pack} {error}") from None


def offering(games: Registry, ids: Sequence[str]) -> Registry:
    """The same games, of which only `ids` can be started, if it names any. Raises `BadSetting`."""
    # A package that broke has had its line in the log, and must not stop the other games.
    broken = {package.name for package in LEFT_OUT}
    lost = [id for id in ids if id not in games.current and any(is_of(id, name) for name in broken)]
    ids = [id for id in ids if id not in lost] or ids
    try:
        return Registry(games.entries, ids) if ids else games
    except UnknownGame as unknown:
        raise BadSetting(f"--games (SAMEBOARD_GAMES): {unknown.text}") from None
