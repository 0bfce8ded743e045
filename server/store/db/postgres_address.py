"""DATABASE_URL, which platforms write for libpq, as asyncpg's arguments.

A fault is worded here from the address itself. asyncpg's own errors can quote the password.
"""

import os
import ssl
from os.path import expanduser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from server.store.db.database import StorageError

_VERIFYING = ("verify-ca", "verify-full")
_CHOICES = {
    "sslmode": ("disable", "allow", "prefer", "require", *_VERIFYING),
    "sslnegotiation": ("postgres", "direct"),
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
}
# asyncpg would send these to the server, which does not know them. None is a safeguard: a node
# finds a dead connection by its own time limits, and a pooler by asking.
_HINTS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "channel_binding", "gssencmode", "pgbouncer"),
    *("fallback_application_name", "sslcompression"),
}
# Safeguards that asyncpg lacks, so they must not pass for being in force.
_LACKING = ("require_auth", "requirepeer", "sslcertmode", "sslcrldir")


class Address(NamedTuple):
    """Where to connect, and how."""

    dsn: str
    tls: ssl.SSLContext | None  # None leaves it to the options in `dsn`.
    connect_within_s: int | None


def parse(url: str) -> Address:
    """Raises `StorageError` for an option at fault, and `ValueError` for any other fault."""
    options = dict(parse_qsl(urlsplit(url).query))
    _check_choices(options)
    _check_files(options)
    timeout = options.pop("connect_timeout", "0")
    if not timeout.isdecimal():
        raise _fault("connect_timeout must be a whole number of seconds")
    tls = None
    if options.get("sslrootcert") == "system":  # asyncpg would look for a file of that name.
        del options["sslrootcert"]
        tls = ssl.create_default_context()
        if "sslcert" in options:
            key, password = options.get("sslkey"), options.get("sslpassword", "")
            tls.load_cert_chain(options["sslcert"], key, password)
    kept = {name: value for name, value in options.items() if name not in _HINTS}
    return Address(f"{url.partition('?')[0]}?{urlencode(kept)}", tls, int(timeout) or None)


def _check_choices(options: dict[str, str]) -> None:
    if options.get("channel_binding") == "require":
        raise _fault(
            "channel_binding=require is not supported. Take it out, and verify the server with "
            "sslmode=verify-full&sslrootcert=system instead"
        )
    for name, value in options.items():
        if name in _LACKING:
            raise _fault(f"{name} is not supported")
        if name in _CHOICES and value not in _CHOICES[name]:
            raise _fault(f"{name} must be one of: {', '.join(_CHOICES[name])}")


def _check_files(options: dict[str, str]) -> None:
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if options.get(name, "system") != "system" and not os.access(options[name], os.R_OK):
            raise _fault(f"{name} names no file that can be read")
    mode = options.get("sslmode", os.environ.get("PGSSLMODE"))
    named = "sslrootcert" in options or "PGSSLROOTCERT" in os.environ
    usual = Path(expanduser("~/.postgresql/root.crt"))  # noqa: PTH111 (pathlib's needs a home)
    if mode in _VERIFYING and not (named or usual.exists()):
        raise _fault(f"sslmode={mode} needs sslrootcert, a file or `system`")


def _fault(cause: str) -> StorageError:
    return StorageError(f"In DATABASE_URL, {cause}.")
