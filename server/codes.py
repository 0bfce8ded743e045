"""Codes that people read aloud and type."""

import re
import secrets
import unicodedata

from server.wordlists import BUILT_IN, WordFilter, hints_at_a_word

# No vowels; and none of a pair that looks or sounds alike: 0 O, 1 I L, 2 Z, 5 S, 8 B.
ALPHABET = "CDFHJKMPQRTWXY34679"
ROOM_CODE_LENGTH = 6
RECOVERY_CODE_LENGTH = 20  # 84 bits.

_IN_LINK = re.compile(r"/[rc]/([a-z0-9-]+)", re.IGNORECASE)
_AFTER_SLASH = re.compile(r"[.:][^\s/]*/([a-z0-9]{6})\b", re.IGNORECASE)
_LOOK_ALIKES = str.maketrans("СНЈКМРТХУЗΗΚΜΡΤΧΥ", "CHJKMPTXY3HKMPTXY")  # Cyrillic, then Greek.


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
    """The code in a pasted link, or in what any keyboard gives for it.

    `normalizeCode` in client_web/core/membership.js does the same for the page's own comparisons.
    """
    text = unicodedata.normalize("NFKC", text)
    if link := _IN_LINK.search(text) or _AFTER_SLASH.search(text):
        text = link[1]
    kept = (str(int(each)) if each.isdecimal() else each for each in text.upper() if each.isalnum())
    return "".join(kept).translate(_LOOK_ALIKES)
