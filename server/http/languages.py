"""The catalogues that a browser loads: three for the site, and one for each game's board."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from server.text import words
from shared.games import GAMES
from shared.registry import Registry
from shared.text import Catalogue
from shared.words import WORDS

ENGLISH = "en"

Texts = dict[str, str]


def offered(client: Path) -> list[str]:
    """English, and each language that the client has a catalogue for."""
    tags = {path.stem for path in (client / "locales").glob("*.json")}
    return [ENGLISH, *sorted(tags - {ENGLISH})]


def read(folder: Path, language: str) -> Texts:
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
    The server's refusals and outcomes come when an answer first needs one.
    """

    @cache
    def comes_later(key: str) -> bool:
        # A context or a plural form may follow the English. In quotes, it is no part of another.
        english = f'"{key.partition("_")[0]}"'.encode()
        return english in more and english not in first

    # Every page lists the games, and a lobby says why its race will not be ranked.
    listed = {english for game in games.entries for english in (game.title, game.blurb)}

    def is_needed_at_once(key: str) -> bool:
        return key in listed or key.startswith("unranked.")

    for language in offered(client)[1:]:
        answers = read(WORDS.folder, language) | read(words.folder, language)
        for family, game in {game.family: game for game in games.entries}.items():
            rules = _with_english_keys(game.words, read(game.words.folder, language))
            answers |= rules
            # With the board too, so that a racer never waits for a refusal or an outcome.
            board = read(game.board / "locales", language) | _split(rules, is_needed_at_once)[1]
            yield f"games/{family}/locales/{language}.json", _packed(board)
        at_once, answers = _split(answers, is_needed_at_once)
        later, screens = _split(read(client / "locales", language), comes_later)
        yield f"locales/{language}.json", _packed(at_once | screens)
        yield f"locales/more/{language}.json", _packed(later)
        yield f"locales/server/{language}.json", _packed(answers)


def _split(texts: Texts, test: Callable[[str], bool]) -> tuple[Texts, Texts]:
    """Those whose keys pass, and the rest."""
    passed = {key: text for key, text in texts.items() if test(key)}
    return passed, {key: text for key, text in texts.items() if key not in passed}


def _with_english_keys(catalogue: Catalogue, texts: Texts) -> Texts:
    """Titles, descriptions and the sentences in a view come with no key but their English."""
    fixed = {key: english for key, english in catalogue.sentences.items() if "{{" not in english}
    return texts | {fixed[key]: text for key, text in texts.items() if key in fixed}


def _packed(texts: Texts) -> bytes:
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()
