"""A host's own chess puzzles: making a pack, and adding its game to the registry."""

from pathlib import Path

from server.packs.command import BadOption, add_pack_arguments, run_pack
from server.packs.source import PackError
from shared.games import GAMES, Registry
from shared.games.chessnuts import custom
from shared.games.chessnuts.pack import MAGIC, BadPack, Pack

__all__ = ["BadOption", "PackError", "add_pack_arguments", "load_games", "run_pack"]


def load_games(pack: Path | None) -> Registry:
    """The built-in games, and the race on `pack` if there is one. Raises `PackError`."""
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
