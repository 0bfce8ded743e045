"""The two cases of RFC 6455's framing that every move meets: a short text frame in, text out.

websockets' parser and serializer are general, and take several times as long for these. They
handle every other frame, and the tests compare both functions with them.
"""

import struct

from websockets.frames import Frame

_FINAL_TEXT = 0x81
_MASKED = 0x80
_MAX_SHORT = 125  # The longest payload whose length fits in the second byte.
_SHORT_HEADER = 6  # Two bytes and the mask.
# The first two bytes, by the payload's size. They are no key, since Windows gives a bytearray.
_SHORT_STARTS = {size: bytes((_FINAL_TEXT, _MASKED + size)) for size in range(_MAX_SHORT + 1)}
_TABLED = 1024  # Smaller messages have their headers made in advance.
_as_number = int.from_bytes  # Looking it up takes as long as calling it.


def decode_short_text(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one short and final text frame from a client."""
    size = len(data) - _SHORT_HEADER
    if _SHORT_STARTS.get(size) != data[:2]:
        return None
    mask = (data[2:_SHORT_HEADER] * 32)[:size]
    return (_as_number(data[_SHORT_HEADER:]) ^ _as_number(mask)).to_bytes(size)


def encode_texts(messages: list[bytes]) -> tuple[list[bytes], int]:
    """A text frame for each message, as its header and then the message; and the messages' size."""
    parts: list[bytes] = []
    total = 0
    for message in messages:
        size = len(message)
        parts += _HEADERS[size] if size < _TABLED else _header(size), message
        total += size
    return parts, total


def least_size(frame: Frame) -> int:
    """The bytes that a client needs to send `frame`. One that pads the length field uses more."""
    return len(_header(len(frame.data))) + 4 + len(frame.data)


def _header(size: int) -> bytes:
    if size <= _MAX_SHORT:
        return bytes((_FINAL_TEXT, size))
    if size < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size)
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size)


_HEADERS = [_header(size) for size in range(_TABLED)]
