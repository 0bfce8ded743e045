"""From the address that a person would open in a browser to the server's socket."""

from ipaddress import ip_address
from urllib.parse import urlsplit, urlunsplit

SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def socket_url(address: str) -> str:
    wrong = ValueError(f"{address!r} is no server's address. Write it like http://127.0.0.1:8000.")
    try:
        parts = urlsplit(address)
        if parts.scheme not in SOCKET_SCHEMES or not parts.hostname or parts.port == 0:
            raise wrong
    except ValueError:
        raise wrong from None
    path = parts.path.rstrip("/").removesuffix("/ws")
    return urlunsplit((SOCKET_SCHEMES[parts.scheme], parts.netloc, f"{path}/ws", "", ""))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
