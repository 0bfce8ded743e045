"""What a moderator can do from the site: the operator's `rename`, `ban` and `void`."""

import logging
from dataclasses import dataclass

from server.accounts.changes import PlayerChanges
from server.accounts.names import check_name, generated_name
from server.clock import Clock
from server.commands import Caller, Commands
from server.limits import rates
from server.protocol.errors import Refusal
from server.protocol.inbound import Moderate
from server.protocol.outbound import Moderated, encode
from server.store import moderation, players
from server.store.commit.writer import Writer
from server.store.db.database import Tx
from server.text import words
from server.wordlists import WordFilter

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Moderators:
    """Answers `moderate`, and logs each action with who took it."""

    writer: Writer
    clock: Clock
    changes: PlayerChanges
    rude: WordFilter

    def commands(self) -> Commands:
        return {Moderate: self._moderate}

    async def _moderate(self, caller: Caller, command: Moderate) -> None:
        caller.address.spend(rates.CHANGES, self.clock.now())
        action, target, name = command.action, command.target, None
        if action == "rename":
            name = generated_name(target, self.rude)
            if command.name is not None:
                name = check_name(command.name, self.rude)
        if refusal := await self.writer.do(_act, caller.player.id, command, name):
            raise refusal
        log.info("moderated by=%s action=%s target=%s", caller.player.id, action, target)
        await self.changes.publish()
        answer: Moderated = {"type": "moderated", "action": action, "target": target, "name": name}
        caller.answer(encode(answer, command.id))


async def _act(tx: Tx, by: str, command: Moderate, name: str | None) -> Refusal | None:
    """The role is read in the same transaction, so that taking it away holds at once."""
    moderator = await players.with_id(tx, by)
    if moderator is None or not moderator.may_moderate:
        return Refusal("not_allowed", words("moderator.only"))
    if command.action in ("void", "unvoid"):
        if not await moderation.has_race(tx, command.target):
            return Refusal("not_allowed", words("record.no_race"))
        await moderation.set_void(tx, command.target, command.action == "void")
        return None
    player = await players.with_id(tx, command.target)
    if player is None:
        return Refusal("not_allowed", words("http.no_player"))
    if player.moderator:
        return Refusal("not_allowed", words("moderator.protected"))
    if name is None:
        await moderation.set_banned(tx, player.id, command.action == "ban")
    else:
        await moderation.replace_name(tx, player.id, name)
    return None
