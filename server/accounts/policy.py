"""What the operator allows in names."""

from dataclasses import dataclass

from server.accounts.names import check_name, generated_name
from server.accounts.player import Player
from server.protocol.outbound import Naming
from server.wordlists import WordFilter


@dataclass(frozen=True)
class NamePolicy:
    """The server's word filter, and whether players may choose names at all."""

    rude: WordFilter
    generated_only: bool = False

    def generated(self, player: str) -> str:
        return generated_name(player, self.rude)

    def first_name(self, player: str, wanted: str | None) -> str:
        if wanted is None or self.generated_only:
            return self.generated(player)
        return check_name(wanted, self.rude)

    def naming(self, player: Player) -> Naming:
        if self.generated_only or player.name_fixed or player.banned:
            return "fixed"
        return "generated" if player.name == self.generated(player.id) else "chosen"
