"""The catalogues that a browser loads: two for the site, and one for each game's board."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from server.text import words
from shared.games import GAMES
from shared.registry import Registry
from shared.text import Catalogue
from shared.words import WORDS

ENGLISH = "en"


def offered(client: Path) -> list[str]:
    """English, and each language that the client has a catalogue for."""
    tags = {path.stem for path in (client / "locales").glob("*.json")}
    return [ENGLISH, *sorted(tags - {ENGLISH})]


def read(folder: Path, language: str) -> dict[str, str]:
    """A catalogue, or nothing if it has not been translated. The browser then shows English."""
    path = folder / f"{language}.json"
    try:
        return dict(json.loads(path.read_bytes())) if path.exists() else {}
    except ValueError as error:
        raise ValueError(f"{path} is not a catalogue: {error}") from None


def game_catalogues() -> dict[str, Catalogue]:
    return {game.family: game.words for game in GAMES.entries}


def catalogue_files(
    client: Path, games: Registry, *, first: bytes, more: bytes
) -> Iterator[tuple[str, bytes]]:
    """Each with its path in the client. English is in the code, and needs none.

    `first` and `more` are the client's two scripts. The texts that only `more` holds come with it.
    """

    @cache
    def comes_later(english: bytes) -> bool:
        return english in more and english not in first

    for language in offered(client)[1:]:
        site = read(WORDS.folder, language) | read(words.folder, language)
        for family, game in {game.family: game for game in games.entries}.items():
            # Lists show the titles and outcomes of every game, without loading its board.
            site |= _with_english_keys(game.words, read(game.words.folder, language))
            board = read(game.board / "locales", language)
            yield f"games/{family}/locales/{language}.json", _packed(board)
        later: dict[str, str] = {}
        for key, text in read(client / "locales", language).items():
            # A context or a plural form follows the English, after an underscore.
            (later if comes_later(key.partition("_")[0].encode()) else site)[key] = text
        yield f"locales/{language}.json", _packed(site)
        yield f"locales/more/{language}.json", _packed(later)


def _with_english_keys(catalogue: Catalogue, texts: dict[str, str]) -> dict[str, str]:
    """Titles, descriptions and the sentences in a view come with no key but their English."""
    fixed = {key: english for key, english in catalogue.sentences.items() if "{{" not in english}
    return texts | {fixed[key]: text for key, text in texts.items() if key in fixed}


def _packed(texts: dict[str, str]) -> bytes:
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()
