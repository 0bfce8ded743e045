"""What a moderator can do from the site. The operator has a command for each action."""

import logging
from dataclasses import dataclass
from typing import assert_never

from server.accounts.changes import PlayerChanges
from server.accounts.names import MAX_CLUB_NAME, MAX_NAME, MAX_TITLE, check_name, generated_name
from server.clock import Clock
from server.commands import Caller, Commands, decide
from server.limits import rates
from server.protocol.encoding import encode
from server.protocol.errors import Refusal
from server.protocol.inbound import Moderate, ModeratorAction
from server.protocol.outbound import Moderated
from server.store.accounts import moderation, players
from server.store.commit.writer import Writer
from server.store.db.database import Tx
from server.store.groups import group_moderation
from server.text import words
from server.wordlists import WordFilter

log = logging.getLogger(__name__)

LONGEST_NAME = {"rename": MAX_NAME, "rename_club": MAX_CLUB_NAME, "rename_event": MAX_TITLE}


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
        if action in LONGEST_NAME:
            name = replacement(action, target, command.name, self.rude)
        await decide(self.writer, self._act_if_allowed, caller.player.id, command, name or "")
        log.info("moderated by=%s action=%s target=%s", caller.player.id, action, target)
        await self.changes.publish()
        answer: Moderated = {"type": "moderated", "action": action, "target": target, "name": name}
        caller.answer(encode(answer, command.id))

    async def _act_if_allowed(self, tx: Tx, by: str, command: Moderate, name: str) -> None:
        """The role is read in the same transaction, so that taking it away holds at once."""
        moderator = await players.with_id(tx, by)
        if moderator is None or not moderator.may_moderate:
            raise Refusal("not_allowed", words("moderator.only"))
        if (player := await players.with_id(tx, command.target)) and player.moderator:
            raise Refusal("not_allowed", words("moderator.protected"))
        try:
            await self._act(tx, command.action, command.target, name)
        except moderation.NotFound:
            raise Refusal("not_allowed", words("moderator.not_found")) from None

    async def _act(self, tx: Tx, action: ModeratorAction, target: str, name: str) -> None:
        match action:
            case "rename":
                await moderation.replace_name(tx, target, name)
            case "ban" | "unban":
                await moderation.set_banned(tx, target, action == "ban")
            case "void" | "unvoid":
                await moderation.set_void(tx, target, action == "void")
            case "rename_club":
                await group_moderation.rename_club(tx, target, name)
            case "close_club":
                await group_moderation.close_club(tx, target)
            case "rename_event":
                await group_moderation.rename_event(tx, target, name)
            case "rename_teams":
                await group_moderation.rename_teams(tx, target, self.rude)
            case "cancel_event":
                await group_moderation.cancel_event(tx, target)
            case _:
                assert_never(action)


def replacement(action: ModeratorAction, target: str, typed: str | None, rude: WordFilter) -> str:
    """The name that was typed, once it is checked, or else a generated one."""
    if typed is None:
        return generated_name(target, rude)
    return check_name(typed, rude, LONGEST_NAME[action])
