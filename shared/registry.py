"""The registry: games by id and version, in the order in which the home page shows them."""

from collections.abc import Iterable
from contextlib import suppress

from shared.game import AnyGame
from shared.old_outcomes import parse_old_outcome
from shared.text import Params, Text
from shared.words import WORDS, TextError, untranslated


class UnknownGame(TextError, LookupError):
    """No entry has this id, or this version. Its text says what is needed, or what there is."""


class Registry:
    """Games by id. An old version stays listed, before its successor, while records name it."""

    def __init__(self, entries: Iterable[AnyGame], offered: Iterable[str] = ()) -> None:
        """`offered` names the games that can be started, in their order. By default all can."""
        self.entries = tuple(entries)
        self.current = {game.id: game for game in self.entries}
        self._versions: dict[str, dict[str, AnyGame]] = {}
        for game in self.entries:
            versions = self._versions.setdefault(game.id, {})
            if game.version in versions:
                raise ValueError(
                    f"Version {game.version!r} of the game {game.id!r} is registered twice. "
                    "Give one of them another id or version."
                )
            versions[game.version] = game
        self.offered = {game: self.find(game) for game in offered} or self.current
        # Later entries come first, so that a new version's wording replaces its predecessor's.
        self._catalogues = (WORDS, *dict.fromkeys(game.words for game in reversed(self.entries)))

    def find(self, game: str, version: str | None = None) -> AnyGame:
        """The entry at `version`, or else the current one. Raises `UnknownGame`."""
        if version is not None and game not in self._versions:
            raise UnknownGame(WORDS("needs_version", game=game, version=version))
        versions = self._versions_of(game)
        if version is None:
            return self.current[game]
        if version not in versions:
            known = ", ".join(versions)
            raise UnknownGame(WORDS("unknown_version", game=game, version=version, versions=known))
        return versions[version]

    def require(self, game: str) -> None:
        """For a game that something stored names, and not a request. Raises `UnknownGame`."""
        if game not in self.current:
            raise UnknownGame(WORDS("needs_game", game=game))

    def versions(self, game_id: str) -> list[AnyGame]:
        """A game's entries, oldest first. Raises `UnknownGame`."""
        return list(self._versions_of(game_id).values())

    def text(self, key: str, params: Params) -> Text:
        """Word a stored key. One whose game is no longer installed is spelled out as it stands."""
        for words in self._catalogues:
            if key in words:
                with suppress(KeyError):  # The sentence needs a value that was not stored.
                    return words(key, **params)
        name = key.rpartition(".")[2].replace("_", " ").capitalize()
        values = ", ".join(f"{param}: {value}" for param, value in params.items())
        return Text(key, params, f"{name} ({values})" if values else name)

    def text_of_sentence(self, game_id: str, sentence: str) -> Text:
        """Today's text for an outcome that the first release stored as an English sentence."""
        parsed = parse_old_outcome(game_id, sentence)
        return self.text(*parsed) if parsed else untranslated(sentence)

    def _versions_of(self, game_id: str) -> dict[str, AnyGame]:
        if game_id not in self._versions:
            raise UnknownGame(WORDS("unknown_game", game=game_id, games=", ".join(self.current)))
        return self._versions[game_id]
