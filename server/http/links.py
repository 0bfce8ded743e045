"""Addresses as people type and forward them, and as chat apps cut them out of a sentence."""

import re

from server.codes import ALPHABET, ROOM_CODE_LENGTH

# Punctuation of the sentence around a link: ASCII, plain or escaped, then Unicode's general, CJK,
# full-width and Arabic marks as UTF-8.
_MARK = re.compile(
    r"""([.,;:!?)\]}>'"*]|%(2[0129CE]|3E|5D|7D|C2%BB|(E2%80|E3%80|EF%BC)%..|D8%(8C|9F)))$""",
    re.IGNORECASE,
)
_MOST_MARKS = 8
_BARE_CODE = re.compile(f"/[{ALPHABET}]{{{ROOM_CODE_LENGTH}}}/?", re.IGNORECASE)


def tidied(target: str) -> str:
    """The path and query that were probably meant."""
    for _ in range(_MOST_MARKS):
        target = _MARK.sub("", target)
    # Some apps add their own parameters with "&", even where there is no "?".
    path, mark, query = re.sub(r"^([^?&]*)&", r"\1?", target).partition("?")
    for _ in range(_MOST_MARKS):
        path = _MARK.sub("", path)
    if _BARE_CODE.fullmatch(path):
        path = f"/r{path.upper()}"
    page, slash, rest = path.removeprefix("/").partition("/")
    return f"/{page.lower()}{slash}{rest}{mark}{query}"
