"""Finding the game that a request names."""

from server.protocol.errors import Refusal
from server.text import words
from shared.game import AnyGame
from shared.registry import Registry, UnknownGame


def find_game(games: Registry, name: str) -> AnyGame:
    if name in games.current and name not in games.offered:
        raise Refusal("not_allowed", words("game.not_offered", title=games.find(name).title))
    try:
        return games.find(name)
    except UnknownGame as unknown:
        raise Refusal("bad_message", unknown.text) from None


def require_ranked(game: AnyGame, refusal_key: str) -> AnyGame:
    """Refuses a game that is for play only. The key's sentence says what it lacks."""
    if not game.ranked:
        raise Refusal("not_allowed", words(refusal_key, title=game.title))
    return game


def default_game(games: Registry) -> str:
    """The game of a request that names none: the first on offer, a ranked one if there is any."""
    ranked = (game.id for game in games.offered.values() if game.ranked)
    return next(ranked, next(iter(games.offered)))
