"""What the client raises."""

from shared.game import Json


class Refused(Exception):
    """The server said no. `code` is the kind of refusal, and `reason` its exact cause."""

    def __init__(self, message: str, code: str, reason: str) -> None:
        super().__init__(message, code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[0])


class Unreachable(ConnectionError):
    """No Sameboard server answers at the address, or it stayed away for too long."""


def refusal(message: Json) -> Refused:
    """From an `error`, or from a `left`, which has no code."""
    return Refused(message["message"], message.get("code", "not_allowed"), message["reason"])


def race_over(why: str) -> Refused:
    """As the server would refuse a late move."""
    return Refused(why, "not_allowed", "race.over")
