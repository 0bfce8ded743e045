"""Signing in, and asking for a race."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path

from sameboard.client import token_file as tokens
from sameboard.client.address import socket_url
from sameboard.client.connection import Connection
from sameboard.client.errors import Refused, race_over
from sameboard.client.race import Race
from sameboard.client.seat import RunState, Seat
from shared.game import Json


class Player:
    """A player who is signed in. They are in one room at a time: asking for another leaves it."""

    def __init__(self, connection: Connection, seat: Seat, welcome: Json) -> None:
        self.id: str = welcome["player"]
        self.name: str = welcome["name"]
        self._connection = connection
        self._seat = seat
        self._code: str | None = None  # As it was given to `join`. The host may change the room's.

    async def daily(self, game: str) -> Race:
        """Starts or resumes today's one attempt. A second is refused as `already_played`."""
        await self._enter({"type": "daily", "game": game})
        return self._race(await self._next_run())

    async def quick(self, game: str) -> Race:
        """Waits for a quick match to begin."""
        while True:
            await self._enter({"type": "quick", "game": game})
            if run := await self._next_run():
                return self._race(run)
            # The match began without this player, who had lost the connection.

    async def join(self, code: str) -> Race:
        """Takes a seat and waits for a race to begin. Call it again for the room's next round."""
        if self._seat.room is None or code != self._code:
            await self._enter({"type": "join", "room": code, "watch": False})
            self._code = code
        return self._race(await self._next_run(unfinished=True))

    async def leave(self) -> None:
        """Leaves the room. That resigns a race under way, but a daily can be resumed."""
        self._code = None
        if self._seat.room:
            self._seat.leave(race_over("The player has left this race's room."))
            await self._connection.tell({"type": "leave"})

    async def _enter(self, request: Json) -> None:
        await self.leave()
        await self._connection.request(request)

    async def _next_run(self, *, unfinished: bool = False) -> RunState | None:
        """None once the room is gone, or will have no such run for this player."""
        seat = self._seat

        def found() -> RunState | None:
            return seat.run if seat.run and not (unfinished and seat.run.done) else None

        def hopeless() -> bool:
            if seat.room is None:
                return True
            if not _is_last_race(seat.room):
                return False
            racing = any(s["player"] == self.id and s["racing"] for s in seat.room["players"])
            return bool(seat.run) or not racing or (unfinished and seat.room["phase"] == "finished")

        await self._connection.until(lambda: found() or hopeless())
        return found()

    def _race(self, run: RunState | None) -> Race:
        if run is None:
            raise self._seat.left or race_over("That room has no race left for this player.")
        return Race(self._connection, run, self.id)


def _is_last_race(room: Json) -> bool:
    """Whether the room has started all the races that it ever will."""
    if schedule := room.get("schedule"):
        return bool(schedule["played"] >= schedule["rounds"])
    return "race" in room and not room["mode"]["has_next_round"]


@asynccontextmanager
async def connect(
    address: str,
    *,
    name: str | None = None,
    bot: bool = False,
    token_file: str | PathLike[str] | None = None,
    patience: float = 300,
) -> AsyncIterator[Player]:
    """Signs in at the server whose pages are at `address`, for the length of an `async with`.

    With `bot`, a new player is a declared program. With `token_file`, the same player returns
    each time. A lost connection is made again, for up to `patience` seconds.

    Raises `Unreachable`, `Refused`, or `ValueError` for a bad address or token file.
    """
    url, path = socket_url(address), None if token_file is None else Path(token_file)
    token = await asyncio.to_thread(tokens.load, path, url) if path else None
    seat = Seat()
    connection = Connection(url, seat, patience)
    try:
        welcome = await connection.open({"name": name, "bot": bot, "token": token})
    except Refused as refused:
        if refused.code == "bad_token":
            unknown = f"The server does not know the token in {path}. Delete it to start anew."
            raise Refused(unknown, refused.code, refused.reason) from None
        raise
    player = Player(connection, seat, welcome)
    try:
        if path and token is None:
            await asyncio.to_thread(tokens.save, path, url, welcome["token"])
        if bot and not welcome.get("program"):
            raise ValueError(
                f"{path} holds a person's token, and only a new player can be a program."
                if token
                else f"The server at {address} is too old to know declared programs."
            )
        yield player
    finally:
        await player.leave()
        await connection.close()
