"""What a client may send about clubs. docs/protocol.md describes each message."""

from typing import Literal

from server.protocol.message import Id, PackageCommand


class CreateClub(PackageCommand):
    """Makes a club, which the sender owns."""

    type: Literal["create_club"]
    name: str


class PreviewClub(PackageCommand):
    """Asks what club an invite is for, without joining it."""

    type: Literal["preview_club"]
    code: str


class JoinClub(PackageCommand):
    """Joins a club by its invite."""

    type: Literal["join_club"]
    code: str


class QuitClub(PackageCommand):
    """A member leaves a club, or its owner closes it for everybody."""

    type: Literal["leave_club", "close_club"]
    club: Id


class OpenClubRoom(PackageCommand):
    """Opens an unlisted private room. The club's members are told, and it keeps the series."""

    type: Literal["open_club_room"]
    club: Id
    game: Id


class RenameClub(PackageCommand):
    """The owner renames the club."""

    type: Literal["rename_club"]
    club: Id
    name: str


class NewClubCode(PackageCommand):
    """The owner changes the club's invite."""

    type: Literal["new_club_code"]
    club: Id


class RenameMember(PackageCommand):
    """The owner gives a member another name, in this club only. Null gives their own back."""

    type: Literal["rename_member"]
    club: Id
    player: Id
    name: str | None


class RemoveMember(PackageCommand):
    """The owner removes a member, who cannot come back by the same invite."""

    type: Literal["remove_member"]
    club: Id
    player: Id


class HandOverClub(PackageCommand):
    """The owner gives the club to a member."""

    type: Literal["hand_over_club"]
    club: Id
    player: Id


ClubChange = (
    CreateClub | JoinClub | RenameClub | NewClubCode | RenameMember | RemoveMember | HandOverClub
)
ClubCommand = ClubChange | PreviewClub | QuitClub | OpenClubRoom
