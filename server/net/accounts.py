"""Who a connection is: saying hello, and what players can do with their identity."""

import logging
import secrets
from collections.abc import Awaitable, Callable

from server.clock import Clock
from server.net import limits
from server.rooms import codes
from server.store import journal, moderation, players
from server.store.database import Database, Tx
from server.store.players import Player
from server.store.writer import Writer
from shared.messages import Hello, Refusal
from shared.names import check_name, generated_name

log = logging.getLogger(__name__)


class Accounts:
    def __init__(
        self, db: Database, writer: Writer, clock: Clock, spread: Callable[[], Awaitable[None]]
    ) -> None:
        """`spread` carries changes to players into this node's rooms and connections."""
        self._db = db
        self._writer = writer
        self._clock = clock
        self._spread = spread

    async def greet(self, hello: Hello, address: limits.Address) -> tuple[Player, str, str | None]:
        """The player, their token, and the code of the room in which they have a seat."""
        name = None if hello.name is None else check_name(hello.name)
        if hello.recovery is not None:
            token = await self._recover(hello.recovery)
        elif hello.token is None:
            return *await self._create(name, address), None
        else:
            token = hello.token
        player, room = await self._db.read(_returning, token)
        if player is None:
            raise Refusal(
                "bad_token", "This server does not know that token. Say hello without it."
            )
        if name is not None and name != player.name and not player.banned:
            player = await self.rename(player, name)
        return player, token, room

    async def room_of(self, player: Player) -> str | None:
        return await self._db.read(journal.seat_code, player.id)

    async def rename(self, player: Player, text: str) -> Player:
        name = check_name(text)
        if player.banned:
            raise Refusal("not_allowed", "A banned player cannot change their name.")
        await self._writer.do(players.rename, player.id, name)
        await self._spread()
        return player._replace(name=name)

    async def new_recovery_code(self, player: Player) -> str:
        code = codes.new_code(codes.RECOVERY_CODE_LENGTH)
        await self._writer.do(players.set_recovery, player.id, code)
        return "-".join(code[start : start + 5] for start in range(0, len(code), 5))

    async def erase(self, player: Player) -> None:
        await self._writer.do(moderation.erase, player.id)
        log.info("player_erased player=%s", player.id)
        await self._spread()

    async def _create(self, name: str | None, address: limits.Address) -> tuple[Player, str]:
        address.spend(limits.NEW_PLAYERS, self._clock.now())
        public, token = secrets.token_hex(6), secrets.token_urlsafe(32)
        player = Player(public, name or generated_name(public))
        await self._writer.do(players.create, player, token, self._clock.now())
        return player, token

    async def _recover(self, code: str) -> str:
        player = await self._db.read(players.with_recovery, codes.as_typed(code))
        if player is None:
            raise Refusal("bad_token", "That recovery code is not known. Check it and try again.")
        token = secrets.token_urlsafe(32)
        await self._writer.do(players.add_token, player.id, token, self._clock.now())
        log.info("player_recovered player=%s", player.id)
        return token


async def _returning(tx: Tx, token: str) -> tuple[Player | None, str | None]:
    player = await players.with_token(tx, token)
    return player, await journal.seat_code(tx, player.id) if player else None
