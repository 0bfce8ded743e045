"""Codes that people read aloud and type."""

import secrets

from server.wordlists import BUILT_IN, WordFilter, hints_at_a_word

# No vowels; and none of a pair that looks or sounds alike: 0 O, 1 I L, 2 Z, 5 S, 8 B.
ALPHABET = "CDFHJKMPQRTWXY34679"
ROOM_CODE_LENGTH = 6
RECOVERY_CODE_LENGTH = 20  # 84 bits.


def new_code(length: int = ROOM_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_room_code(rude: WordFilter = BUILT_IN, length: int = ROOM_CODE_LENGTH) -> str:
    """A code that is fit for a projector."""
    for _ in range(100):  # Bounded, in case an operator's words match nearly everything.
        code = new_code(length)
        if not (hints_at_a_word(code) or rude.finds(code)):
            break
    return code


def as_typed(text: str) -> str:
    """Letter case, spaces and dashes of any kind do not matter."""
    return "".join(character for character in text.upper() if character.isalnum())
