"""The listening sockets: opening them, and keeping them open."""

import asyncio
import errno
import logging
from collections.abc import Callable
from contextlib import suppress

from server.tasks import Tasks

log = logging.getLogger(__name__)

CHECK_EVERY_S = 0.5


class CannotListen(Exception):
    """The message says why, and what to do."""


class Port:
    """Gives each connection to a new protocol.

    On Windows, asyncio closes a listening socket if a connection is aborted while it is being
    accepted, and tells only the log. So the sockets are watched, and opened again.
    """

    def __init__(self, new_protocol: Callable[[], asyncio.Protocol]) -> None:
        self.is_open = False
        self._new_protocol = new_protocol
        self._server: asyncio.Server | None = None
        self._tasks = Tasks()

    async def open(self, host: str, port: int) -> int:
        """Returns the port, which the system chooses if asked for 0."""
        port = await self._bind(host, port)
        self.is_open = True
        self._tasks.spawn(self._keep_open(host, port))
        return port

    def close(self) -> None:
        self.is_open = False
        self._tasks.cancel()
        self._unbind()

    async def _bind(self, host: str, port: int) -> int:
        try:
            self._server = await asyncio.get_running_loop().create_server(
                self._new_protocol,
                None if host == "::" else host,  # Asked for "::", asyncio would leave IPv4 out.
                port,
                backlog=4096,
            )
        except (OSError, ValueError) as error:
            raise CannotListen(_why_not(error, host, port)) from None
        first = min(self._server.sockets, key=lambda each: each.family)  # IPv4, if there is one.
        return int(first.getsockname()[1])

    def _unbind(self) -> None:
        if server := self._server:
            self._server = None
            with suppress(ValueError):  # Some event loops object to a socket that is closed.
                server.close()

    async def _keep_open(self, host: str, port: int) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            if self._server and all(each.fileno() != -1 for each in self._server.sockets):
                continue
            self._unbind()
            try:
                await self._bind(host, port)
                log.warning("port_reopened port=%d", port)
            except CannotListen as error:
                log.error("port_lost cause=%r", str(error))


def _why_not(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return f"Port {port} is taken. Stop what uses it, or set --port or PORT."
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    cause = getattr(error, "strerror", None) or error
    return f"Cannot listen on {host!r}: {cause}. Give --host an address of this machine."
