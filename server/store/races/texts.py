"""A run's outcome and its reason for not being ranked, each stored as a key and its params.

Format 1 stored English sentences and no params. Those rows stay, and are converted when read.
"""

import json

from server.rooms.rules.ranked import reason_of_sentence
from server.text import words
from shared.registry import Registry
from shared.text import Text


def columns(text: Text | None) -> tuple[str | None, str | None]:
    return (text.key, json.dumps(text.params)) if text else (None, None)


def outcome(games: Registry, game: str, key: str, params: str | None) -> Text:
    if params is None:
        return games.text_of_sentence(game, key)
    return games.text(key, json.loads(params))


def reason(key: str | None, params: str | None) -> Text | None:
    if key is None:
        return None
    return reason_of_sentence(key) if params is None else words(key, **json.loads(params))
