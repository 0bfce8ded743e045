"""Codes that people read aloud and type."""

import secrets

# No vowels, so no words; and none of a pair that looks or sounds alike: 0 O, 1 I L, 2 Z, 5 S, 8 B.
ALPHABET = "CDFHJKMPQRTWXY34679"
ROOM_CODE_LENGTH = 6
RECOVERY_CODE_LENGTH = 20  # 84 bits.


def new_code(length: int = ROOM_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_typed(text: str) -> str:
    """Letter case, spaces and dashes of any kind do not matter."""
    return "".join(character for character in text.upper() if character.isalnum())
