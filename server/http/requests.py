"""Reads HTTP/1 requests from bytes, within the limits on their size. It does no I/O."""

from urllib.parse import urlsplit

import h11
from websockets import Headers, InvalidHeaderValue
from websockets.http11 import Request

from server.http.responses import READ_ONLY, Problem
from server.limits.rates import MAX_HEADERS, MAX_LINE_BYTES, MAX_REQUEST_BYTES
from server.text import words

TOO_LONG = words("http.too_long")
MALFORMED = words("http.malformed")


class RequestParser:
    """Parses one request. h11 is given a line at a time, so that each line can be measured."""

    def __init__(self) -> None:
        self._h11 = h11.Connection(h11.SERVER, max_incomplete_event_size=MAX_REQUEST_BYTES)
        self._lines = self._line_bytes = self._bytes = 0

    @property
    def keep_alive(self) -> bool:
        """Whether the client may send another request after this one."""
        return self._h11.their_state is h11.DONE

    def parse(self, buffer: bytearray) -> Request | None:
        """Takes what belongs to the request out of `buffer`. Returns None until it is complete.

        Raises `Problem`, after which the connection cannot be read any further.
        """
        while buffer:
            size = buffer.find(b"\n") + 1 or len(buffer)
            line = bytes(buffer[:size])
            del buffer[:size]
            self._measure(line)
            self._h11.receive_data(line)
            try:
                if isinstance(head := self._h11.next_event(), h11.Request):
                    if not isinstance(self._h11.next_event(), h11.EndOfMessage):
                        raise Problem(405, READ_ONLY)
                    return _request(head)
            except (h11.RemoteProtocolError, InvalidHeaderValue, ValueError):
                raise Problem(400, MALFORMED) from None
        return None

    def _measure(self, line: bytes) -> None:
        self._bytes += len(line)
        self._line_bytes += len(line)
        if self._line_bytes > MAX_LINE_BYTES:
            raise Problem(431 if self._lines else 414, TOO_LONG)
        if self._bytes > MAX_REQUEST_BYTES or self._lines > 1 + MAX_HEADERS:
            raise Problem(431, TOO_LONG)
        if line.endswith(b"\n"):
            self._lines, self._line_bytes = self._lines + 1, 0


def _request(head: h11.Request) -> Request:
    if not head.http_version.startswith(b"1."):
        raise Problem(505, MALFORMED)
    fields = [(name.decode(), value.decode("latin-1")) for name, value in head.headers]
    target = head.target.decode()
    if target.lower().startswith(("http://", "https://")):
        # The absolute form, whose host counts in place of the Host header (RFC 9112, 3.2.2).
        url = urlsplit(target)
        if not url.hostname or url.username is not None:
            raise Problem(400, MALFORMED)
        target = (url.path or "/") + (f"?{url.query}" if url.query else "")
        fields = [field for field in fields if field[0] != "host"] + [("host", url.netloc)]
    version = f"HTTP/{head.http_version.decode()}"
    return Request(target, Headers(fields), head.method.decode(), version)
