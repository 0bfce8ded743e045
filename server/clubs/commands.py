"""The socket's club messages. Each checks its text, applies one rule, and answers."""

from dataclasses import dataclass
from typing import get_args

from server import codes
from server.accounts.names import MAX_CLUB_NAME, check_name
from server.clock import Clock
from server.clubs import rules
from server.commands import Caller, Commands, decide
from server.limits import rates
from server.protocol import club_commands, inbound
from server.protocol.encoding import encode
from server.protocol.outbound import Outbound
from server.rooms.runtime.matchmaker import Matchmaker
from server.store.commit.writer import Writer
from server.store.db.database import Database, Tx
from server.store.groups import clubs
from server.store.groups.clubs import Club
from server.wordlists import WordFilter


@dataclass(frozen=True)
class ClubCommands:
    """Answers every `club_commands.ClubCommand`. It keeps nothing, so any node can answer."""

    db: Database
    writer: Writer
    clock: Clock
    matchmaker: Matchmaker
    rude: WordFilter

    def commands(self) -> Commands:
        return dict.fromkeys(get_args(club_commands.ClubCommand), self._handle)

    async def _handle(self, caller: Caller, message: club_commands.ClubCommand) -> None:
        caller.address.spend(rates.CLUB_COMMANDS, self.clock.now())
        answer: Outbound
        match message:
            case club_commands.OpenClubRoom():
                await self._open_room(caller, message)
                return
            case club_commands.PreviewClub():
                with caller.guesses.one():
                    answer = await self.db.read(_preview, caller.player.id, message.code)
            case club_commands.QuitClub():
                rule = rules.close if message.type == "close_club" else rules.leave
                await decide(self.writer, rule, caller.player.id, message.club)
                answer = {"type": "club_left", "club": message.club}
            case _:
                club = await self._change(caller, message)
                answer = {"type": "club", "club": club.id, "name": club.name, "code": club.code}
        caller.answer(encode(answer, message.id))

    async def _change(self, caller: Caller, message: club_commands.ClubChange) -> Club:
        player, writer = caller.player.id, self.writer
        match message:
            case club_commands.CreateClub():
                name = check_name(message.name, self.rude, MAX_CLUB_NAME)
                caller.address.spend(rates.NEW_CLUBS, self.clock.now())
                return await decide(writer, rules.create, player, name, self._draw_code)
            case club_commands.JoinClub():
                with caller.guesses.one():
                    return await decide(writer, rules.join, player, codes.as_typed(message.code))
            case club_commands.RenameClub():
                name = check_name(message.name, self.rude, MAX_CLUB_NAME)
                return await decide(writer, rules.rename, player, message.club, name)
            case club_commands.NewClubCode():
                return await decide(
                    writer, rules.change_invite, player, message.club, self._draw_code
                )
            case club_commands.RenameMember(club=club, player=member):
                alias = None if message.name is None else check_name(message.name, self.rude)
                return await decide(writer, rules.rename_member, player, club, member, alias)
            case club_commands.RemoveMember():
                return await decide(
                    writer, rules.remove_member, player, message.club, message.player
                )
            case club_commands.HandOverClub():
                return await decide(writer, rules.hand_over, player, message.club, message.player)

    async def _open_room(self, caller: Caller, message: club_commands.OpenClubRoom) -> None:
        """The room itself answers, as it does `create`."""
        player, now = caller.player.id, self.clock.now()
        await self.db.read(rules.as_member, player, message.club)
        caller.address.pay_for_races(rates.NEW_ROOMS, now)
        create = inbound.Create(type="create", id=message.id, game=message.game, unlisted=True)
        names = await self.db.read(clubs.aliases, message.club)
        link = await self.matchmaker.create(caller, create, names, now)
        caller.enter(link, now)
        await decide(
            self.writer, rules.keep_room, player, message.club, link.room_id, self.clock.wall()
        )

    def _draw_code(self) -> str:
        return codes.new_room_code(self.rude, rules.CODE_LENGTH)


async def _preview(tx: Tx, player: str, typed: str) -> Outbound:
    club = await rules.invited_to(tx, codes.as_typed(typed))
    return {
        "type": "club_invite",
        "name": club.name,
        "size": await clubs.size(tx, club.id),
        "club": club.id if await clubs.with_member(tx, club.id, player) else None,
    }
