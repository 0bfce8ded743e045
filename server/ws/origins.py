"""What a request's Host and Origin headers say about where it comes from."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets import Headers


def is_own_page(headers: Headers, public_url: str | None) -> bool:
    """True too for a program, which sends no Origin."""
    own = {_site(f"//{host}") for host in headers.get_all("Host")}
    own.add(_site(public_url or ""))
    return all(_site(origin) in own - {None} for origin in headers.get_all("Origin"))


def is_local(headers: Headers) -> bool:
    """Whether the site was opened under a name that means nothing on another device."""
    host, _ = _site("//" + "".join(headers.get_all("Host"))) or ("", None)
    return is_loopback(host) or host in ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _site(url: str) -> tuple[str, int | None] | None:
    """Host and port. The scheme is left out, since a proxy ends TLS."""
    try:
        parts = urlsplit(url)
        port = None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None
    return (parts.hostname, port) if parts.hostname else None
