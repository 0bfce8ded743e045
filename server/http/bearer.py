"""Who is asking over HTTP: the player of `Authorization: Bearer TOKEN`."""

from websockets.http11 import Request

from server.accounts.player import Player
from server.http.responses import Problem
from server.store.accounts import players
from server.store.db.database import Tx
from server.text import words


def token_of(request: Request) -> str | None:
    """Other schemes are passed over: a proxy's password, say, is not meant for this server."""
    for value in request.headers.get_all("Authorization"):
        scheme, _, token = value.partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
    return None


async def player_of(tx: Tx, token: str) -> Player:
    player = await players.with_token(tx, token)
    if player is None:
        raise Problem(401, words("http.unknown_token"))
    return player


def required(viewer: Player | None) -> Player:
    """For a route that answers nobody without a token."""
    if viewer is None:
        raise Problem(401, words("http.token_needed"))
    return viewer
