"""Players without sign-up: making them, knowing them again, and what they can change."""

import logging
import secrets
from functools import partial

from server import codes
from server.accounts.changes import PlayerChanges
from server.accounts.names import check_name
from server.accounts.player import Player
from server.accounts.policy import NamePolicy
from server.clock import Clock
from server.limits import rates
from server.protocol.errors import Refusal
from server.rooms.runtime.seats import Seat, seat_of
from server.store.accounts import moderation, players, pruning
from server.store.commit.writer import Writer
from server.store.db.database import Database, Tx
from server.text import words

log = logging.getLogger(__name__)


class Accounts:
    """What a player can do to their own account."""

    def __init__(
        self, db: Database, writer: Writer, clock: Clock, changes: PlayerChanges, names: NamePolicy
    ) -> None:
        self.names = names
        self._db = db
        self._writer = writer
        self._clock = clock
        self._changes = changes

    async def create(
        self, name: str | None, address: rates.Address, *, program: bool = False
    ) -> tuple[Player, str]:
        """A new player, and their token."""
        public, token = secrets.token_hex(6), secrets.token_urlsafe(32)
        player = Player(public, self.names.first_name(public, name), program=program)
        address.spend(rates.NEW_PLAYERS, self._clock.now())
        await self._writer.do(players.create, player, token, self._clock.wall())
        return player, token

    async def greet(
        self, token: str, name: str | None, address: rates.Address
    ) -> tuple[Player, Seat]:
        """A returning player, and their seat."""
        now = self._clock.wall()
        player, seat, is_news = await self._db.read(_returning, token, now)
        if player is None:
            raise Refusal("bad_token", words("account.unknown_token"))
        if is_news:
            self._writer.add(None, partial(pruning.note_visit, player=player.id, now=now))
        if self.names.generated_only and not player.name_fixed:
            if (generated := self.names.generated(player.id)) != player.name:
                player = await self._store_name(player, generated)
        elif name is not None and name != player.name and self.names.naming(player) != "fixed":
            player = await self.rename(player, name, address)
        return player, seat

    async def seat_of(self, player: Player) -> Seat:
        return await self._db.read(seat_of, player.id)

    async def rename(self, player: Player, name: str, address: rates.Address) -> Player:
        if player.banned:
            raise Refusal("not_allowed", words("account.banned_rename"))
        if self.names.generated_only:
            raise Refusal("not_allowed", words("account.generated_names"))
        name = check_name(name, self.names.rude)
        address.spend(rates.CHANGES, self._clock.now())
        player = await self._store_name(player, name)
        if player.name != name:
            raise Refusal("not_allowed", words("account.name_fixed"))
        return player

    async def _store_name(self, player: Player, name: str) -> Player:
        stored = await self._writer.do(players.rename, player.id, name)
        await self._changes.publish()
        return stored or player

    async def was_erased(self, player: str) -> bool:
        return await self._db.read(players.is_erased, player)

    async def new_recovery_code(self, player: Player, address: rates.Address) -> str:
        address.spend(rates.CHANGES, self._clock.now())
        code = codes.new_code(codes.RECOVERY_CODE_LENGTH)
        await self._writer.do(players.set_recovery, player.id, code)
        return "-".join(code[start : start + 5] for start in range(0, len(code), 5))

    async def erase(self, player: Player) -> None:
        await self._writer.do(moderation.erase, player.id)
        log.info("player_erased player=%s", player.id)
        await self._changes.publish()

    async def recover(self, code: str) -> str:
        """A token for one more device."""
        player = await self._db.read(players.with_recovery, codes.as_typed(code))
        if player is None:
            raise Refusal("bad_token", words("account.unknown_recovery"))
        token = secrets.token_urlsafe(32)
        await self._writer.do(players.add_token, player.id, token, self._clock.wall())
        log.info("player_recovered player=%s", player.id)
        return token


async def _returning(tx: Tx, token: str, now: int) -> tuple[Player | None, Seat, bool]:
    player = await players.with_token(tx, token)
    if player is None:
        return None, Seat(), False
    return player, await seat_of(tx, player.id), await pruning.is_visit_news(tx, player.id, now)
