"""`sameboard serve`: the process around the app, from its first line of output to its signals."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

import segno

from server.app import App, running
from server.cli.watchdog import EXIT_FAILED, watchdog
from server.clock import Clock
from server.limits import rates
from server.settings import Settings
from server.ws.listener import Machine, url_of
from server.ws.origins import is_loopback
from shared.games import LEFT_OUT

log = logging.getLogger(__name__)

# Set by platforms whose disks do not outlast a restart.
_EPHEMERAL = ("DYNO", "RENDER", "RAILWAY_ENVIRONMENT", "K_SERVICE", "DOKKU_APP_TYPE")
_EVERYWHERE = ("0.0.0.0", "::")
_OWN_FILES = 128
_FEWEST_SOCKETS = 64
# SQLite's thread asks for the interpreter's lock again after every row. At Python's 5 ms a time,
# a busy event loop would keep a commit waiting for hundreds of milliseconds.
_THREAD_SWITCH_S = 0.0005


def serve(settings: Settings) -> int:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    for package in LEFT_OUT:
        log.warning("game_left_out cause=%r", package.line)
    new_loop = import_module("uvloop").new_event_loop if find_spec("uvloop") else None
    with asyncio.Runner(loop_factory=new_loop) as runner:
        status = runner.run(_serve(settings))
    for worker in multiprocessing.active_children():
        worker.kill()  # One that is still starting up would hold the exit back.
    return status


async def _serve(settings: Settings) -> int:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            loop.add_signal_handler(number, stop.set)
    room_for = _raise_file_limit() - _OWN_FILES - rates.SPARE_CONNECTIONS
    max_connections = min(rates.MAX_CONNECTIONS, max(room_for, _FEWEST_SOCKETS))
    machine = Machine(max_connections, _lan_host(settings))
    async with running(settings, Clock(), machine=machine) as app:
        _announce(settings, app)
        # What lives now lives for good, and a move makes no cycles. So young objects are collected
        # a few at a time, to keep pauses short, and old ones hardly ever.
        gc.freeze()
        gc.set_threshold(4000, 2, 1000)
        sys.setswitchinterval(_THREAD_SWITCH_S)
        failed = app.supervisor.failed
        with watchdog(failed):
            ends = [asyncio.create_task(event.wait()) for event in (stop, failed)]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        log.info("stopping")
    return EXIT_FAILED if failed.is_set() else 0


def _on_platform() -> bool:
    return any(name in os.environ for name in _EPHEMERAL)


def _on_lan(settings: Settings) -> bool:
    return not (_on_platform() or is_loopback(settings.host))


def _lan_host(settings: Settings) -> str | None:
    if not _on_lan(settings):
        return None
    return lan_address() if settings.host in _EVERYWHERE else settings.host


def _announce(settings: Settings, app: App) -> None:
    everywhere, on_lan = settings.host in _EVERYWHERE, _on_lan(settings)
    log.info("serving port=%d max_sockets=%d", app.port, app.listener.max_connections)
    if _on_platform() and not settings.database_url:
        log.warning(
            "SQLite is on this platform's own disk, which is wiped at each restart: every player "
            "and result will be lost. Set DATABASE_URL to keep them in PostgreSQL."
        )
    print(f"Sameboard is at {url_of('127.0.0.1' if everywhere else settings.host, app.port)}")
    if shared := settings.public_url or app.listener.lan_url:
        print(f"On other devices, open {shared}")
        if on_lan:
            # Half blocks make the smaller code, but an old terminal has only colours.
            blocks = sys.stdout.encoding.lower().startswith("utf")
            segno.make_qr(shared).terminal(compact=blocks, border=2)
    elif on_lan:
        print("This machine seems to be on no network. Name its address with --public-url.")
    sys.stdout.flush()


def lan_address() -> str | None:
    """This machine's address on the network that it routes through."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket only asks the routing table; nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # A classroom's network may have no way out, and so no default route.
        own = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((address for address in own if not is_loopback(address)), None)
    return None


def _raise_file_limit() -> int:
    """A socket is a file, and the usual limit of 256 or 1,024 is less than a class needs."""
    wanted = rates.MAX_CONNECTIONS + rates.SPARE_CONNECTIONS + _OWN_FILES
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    # macOS refuses more than 10,240 whatever its hard limit says.
    for limit in (wanted, hard, 10_240):
        if soft < limit <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return soft
