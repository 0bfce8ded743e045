"""Input for fuzzing: near enough to the real thing to get past the first check."""

from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from server.protocol.inbound import Inbound
from shared.games import GAMES

TEXTS = st.text(max_size=30) | st.sampled_from(
    ["", "\0", "a\0b", "\ud800", "' OR 1", "%s{0}", "c3", "easy", "x" * 900, *GAMES.current]
)
NUMBERS = st.integers(-1, 40) | st.sampled_from([2**31, 2**63, -(2**63), 10**400])
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)
_FITTING = {
    "game": st.sampled_from([*GAMES.current, "go"]),
    "id": st.text(max_size=5),
    "player": st.just("nobody"),
    "race": st.just("none"),
    "strength": st.just("easy"),
    **dict.fromkeys(("n", "seconds", "countdown", "protocol"), NUMBERS),
    **dict.fromkeys(("watch", "locked"), st.booleans()),
}


def fuzz(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def messages(draw):
    """A message of a real type with fields of the right kind, of which one may be anything."""
    fields = draw(st.sampled_from(get_args(Inbound))).__pydantic_fields__
    message = {
        name: draw(_FITTING.get(name, TEXTS))
        for name, field in fields.items()
        if field.is_required() or draw(st.booleans())
    }
    message["type"] = draw(st.sampled_from(get_args(fields["type"].annotation)))
    if draw(st.integers(0, 3)) == 3:
        message[draw(st.sampled_from(list(fields)))] = draw(VALUES)
    return message
