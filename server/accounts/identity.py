"""Who one connection is: its hello, and the messages about its player. Each gives its answer."""

from dataclasses import dataclass, field

from server.accounts.player import Player
from server.accounts.service import Accounts
from server.clock import Clock
from server.limits import rates
from server.limits.guesses import Guesses
from server.protocol import outbound
from server.protocol.errors import Refusal
from server.protocol.inbound import Hello
from server.rooms.runtime.seats import Seat
from server.text import words


@dataclass(slots=True)
class Identity:
    """Keeps one connection's token, and words the answers that hold it."""

    accounts: Accounts
    clock: Clock
    address: rates.Address
    guesses: Guesses
    client_version: str
    site: str | None
    erase_request: str | None = field(default=None, init=False)  # Its `id`, for `erased` to echo.
    _token: str = field(default="", init=False, repr=False)

    async def hello(self, hello: Hello) -> tuple[Player, outbound.Welcome]:
        token, name = hello.token, hello.name
        if token is not None and hello.player and await self.accounts.was_erased(hello.player):
            raise Refusal("bad_token", words("account.erased"))
        if hello.recovery is not None:
            with self.guesses.one():
                token = await self.accounts.recover(hello.recovery)
        if token is None:
            player, token = await self.accounts.create(name, self.address, program=bool(hello.bot))
            seat = Seat()
        else:
            player, seat = await self.accounts.greet(token, name, self.address)
        self._token = token
        return player, self._welcome(player, seat)

    async def rename(self, player: Player, name: str) -> tuple[Player, outbound.Welcome]:
        player = await self.accounts.rename(player, name, self.address)
        return player, self._welcome(player, await self.accounts.seat_of(player))

    async def recovery(self, player: Player) -> outbound.Recovery:
        code = await self.accounts.new_recovery_code(player, self.address)
        return {"type": "recovery", "code": code}

    async def erase(self, player: Player, request_id: str | None) -> None:
        """Every connection of the player is then told, this one too."""
        self.erase_request = request_id
        await self.accounts.erase(player)

    def _welcome(self, player: Player, seat: Seat) -> outbound.Welcome:
        return {
            "type": "welcome",
            "player": player.id,
            "name": player.name,
            "naming": self.accounts.names.naming(player),
            "moderator": player.may_moderate,
            "program": player.program,
            "token": self._token,
            "now": self.clock.now(),
            "room": seat.room,
            "racing": seat.racing,
            "old_codes": list(seat.old_codes),
            "hosting": seat.hosting,
            "client": self.client_version,
            "address": self.site,
        }
