"""How a request is refused."""

from typing import Literal

from shared.text import Text

Code = Literal[
    "bad_message",
    "bad_name",
    "bad_token",
    "no_such_room",
    "room_full",
    "not_allowed",
    "illegal_move",
    "out_of_order",
    "already_played",
    "rate_limited",
    "replaced",
    "unavailable",
]


class Refusal(Exception):
    """A request is not carried out. `text` tells a person the cause and what to do."""

    def __init__(self, code: Code, text: Text, paused: bool = False) -> None:
        super().__init__(code, text, paused)
        self.code = code
        self.text = text
        self.paused = paused  # The race's clock stands still.
