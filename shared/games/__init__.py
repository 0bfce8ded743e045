"""The registry: every game that can be played, in the order in which the home page shows them."""

from collections.abc import Iterable

from shared.game import AnyGame
from shared.games.chessmith import CHESSMITH
from shared.games.chessnuts import CHESSNUTS, CHESSNUTS_TABLE
from shared.games.moonpath import MOONPATH, MOONPATH_CLASSIC
from shared.games.sanddab import SANDDAB, SANDDAB_EASY, SANDDAB_HARD


class UnknownGame(LookupError):
    """No entry has this id, or this version. The message lists what there is."""


class Registry:
    """Games by id. An old version stays listed, before its successor, while records name it."""

    def __init__(self, entries: Iterable[AnyGame]) -> None:
        self.entries = tuple(entries)
        self.current = {game.id: game for game in self.entries}

    def find(self, game: str, version: str | None = None) -> AnyGame:
        """The entry at `version`, or else the current one."""
        if game not in self.current:
            raise UnknownGame(f"There is no game {game!r}. Choose from {', '.join(self.current)}.")
        if version is None:
            return self.current[game]
        for entry in self.entries:
            if (entry.id, entry.version) == (game, version):
                return entry
        known = ", ".join(entry.version for entry in self.entries if entry.id == game)
        raise UnknownGame(f"Version {version!r} of {game} is not installed, only {known}.")


GAMES = Registry(
    [
        CHESSMITH,
        SANDDAB,
        SANDDAB_EASY,
        SANDDAB_HARD,
        MOONPATH,
        MOONPATH_CLASSIC,
        CHESSNUTS,
        CHESSNUTS_TABLE,
    ]
)
