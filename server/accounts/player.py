"""A player, as rooms and connections know them."""

from typing import NamedTuple


class Player(NamedTuple):
    """The public id and name, and what the operator or the player has done to the account."""

    id: str
    name: str
    banned: bool = False
    erased: bool = False
    name_fixed: bool = False  # The operator or a moderator chose the name.
    moderator: bool = False
    program: bool = False  # It said in its first `hello` that no person plays it.

    @property
    def may_moderate(self) -> bool:
        return self.moderator and not self.banned
