"""A client that plays on a server. `sameboard` offers its names; docs/write-a-bot.md shows them."""

from sameboard.client.errors import Refused, Unreachable
from sameboard.client.player import Player, connect
from sameboard.client.race import Race, Result

__all__ = ["Player", "Race", "Refused", "Result", "Unreachable", "connect"]
