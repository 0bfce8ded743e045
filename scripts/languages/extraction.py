"""Where the catalogues are, and the English of those that are generated from the client."""

from pathlib import Path

from scripts.languages.catalogues import name_parts
from scripts.languages.source import read_module
from server.http.languages import ENGLISH, Texts, game_catalogues, read
from server.http.static import BUNDLE, CLIENT
from server.text import words
from shared.words import WORDS

_NO_SOURCE = {BUNDLE, "node_modules", "vendor"}


def extract() -> tuple[dict[Path, Texts], list[str]]:
    """The English by `locales` folder, and each place where a text is not marked as it must be."""
    site = CLIENT / "locales"
    found = {site: name_parts()}
    faults = []
    for path in sorted(CLIENT.rglob("*.js")):
        parts = path.relative_to(CLIENT).parts
        if parts[0] in _NO_SOURCE:
            continue
        module = read_module(path.read_text("utf-8"))
        in_game = parts[0] == "games" and len(parts) > 2
        folder = CLIENT / "games" / parts[1] / "locales" if in_game else site
        found.setdefault(folder, {}).update(module.texts)
        faults += [f"{path.relative_to(CLIENT.parent)}:{fault}" for fault in module.faults]
    return found, faults


def english_catalogues() -> dict[Path, Texts]:
    """Every `locales` folder, with the English that is on disk."""
    written = [words.folder, WORDS.folder, *(each.folder for each in game_catalogues().values())]
    generated = [CLIENT / "locales", *sorted(CLIENT.glob("games/*/locales"))]
    return {folder: read(folder, ENGLISH) for folder in generated + written}
