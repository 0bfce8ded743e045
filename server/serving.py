"""`sameboard serve`: the process around the app, from its first line of output to its signals."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from ipaddress import ip_address

import segno

from server.app import App, running
from server.clock import Clock
from server.net import limits
from server.settings import Settings

log = logging.getLogger(__name__)

# Set by platforms whose disks do not outlast a restart.
_EPHEMERAL = ("DYNO", "RENDER", "RAILWAY_ENVIRONMENT", "K_SERVICE", "DOKKU_APP_TYPE")
_OWN_FILES = 128


class CannotListen(Exception):
    pass


def serve(settings: Settings) -> int:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    new_loop = import_module("uvloop").new_event_loop if find_spec("uvloop") else None
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            loop.add_signal_handler(number, stop.set)
    files = _raise_file_limit()
    try:
        async with running(settings, Clock()) as app:
            room_for = files - _OWN_FILES - limits.SPARE_CONNECTIONS
            app.gate.max_connections = min(limits.MAX_CONNECTIONS, max(room_for, 1))
            _announce(settings, app)
            # What lives now lives for good, and a move makes no cycles: rare, short collections do.
            gc.freeze()
            gc.set_threshold(20_000, 10, 100)
            await stop.wait()
            log.info("stopping")
    except OSError as error:
        raise CannotListen(_why_not(error, settings)) from None


def _why_not(error: OSError, settings: Settings) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {settings.port} is taken. Stop what uses it, or set --port or PORT."
    if error.errno == errno.EACCES:
        return (
            f"This user may not listen on port {settings.port}. Choose one above 1023 with --port."
        )
    return f"Cannot listen on {settings.host!r}: {error.strerror or error}. Check --host."


def _announce(settings: Settings, app: App) -> None:
    everywhere = settings.host in ("0.0.0.0", "::", "")
    lines = [f"Sameboard is at {_url('127.0.0.1' if everywhere else settings.host, app.port)}"]
    lan = lan_address() if everywhere else settings.host
    if lan and not _is_loopback(lan):
        app.gate.lan_url = _url(lan, app.port)
    on_platform = any(name in os.environ for name in _EPHEMERAL)
    shared = settings.public_url or (None if on_platform else app.gate.lan_url)
    if shared:
        lines.append(f"On other devices, open {shared}")
    print("\n".join(lines), flush=True)
    if shared:
        with suppress(UnicodeEncodeError):
            segno.make(shared).terminal(compact=True, border=2)
        sys.stdout.flush()
    if on_platform and not settings.database_url:
        log.warning(
            "SQLite is on this platform's own disk, which is wiped at each restart: every player "
            "and result will be lost. Set DATABASE_URL to keep them in PostgreSQL."
        )


def lan_address() -> str | None:
    """This machine's address on the network that it routes through."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket only asks the routing table; nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # A classroom's network may have no way out, and so no default route.
        own = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((address for address in own if not _is_loopback(address)), None)
    return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _raise_file_limit() -> int:
    """A socket is a file, and the usual limit of 256 or 1,024 is less than a class needs."""
    wanted = limits.MAX_CONNECTIONS + limits.SPARE_CONNECTIONS + _OWN_FILES
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in (wanted, hard, 10_240):
        if soft >= limit > 0:
            break
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft
