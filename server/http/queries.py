"""The parameters that several routes read from a query in the same way."""

from server.http.responses import Problem
from server.protocol.routes import Query
from server.rooms.rules.game_choice import default_game
from server.text import words
from shared.game import AnyGame
from shared.registry import Registry


def current_game(query: Query, games: Registry) -> AnyGame:
    """The game that it names, or else the default one, whatever its `version` says."""
    return games.find(_game_id(query, games))


def game(query: Query, games: Registry) -> AnyGame:
    """As `current_game`, but at the version that it names, if any."""
    return games.find(_game_id(query, games), query.get("version"))


def required_player(query: Query) -> str:
    if "player" not in query:
        raise Problem(400, words("http.player_needed"))
    return query["player"]


def _game_id(query: Query, games: Registry) -> str:
    return query.get("game") or default_game(games)
