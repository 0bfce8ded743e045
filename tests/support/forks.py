"""The `sameboard` command in a real process, forked from one that has made its imports.

They take a second of CPU, which is more than most commands then need.
"""

import asyncio
import gc
import multiprocessing.process
import os
import socket
import sys

from server.cli.main import main

FORKS = multiprocessing.get_context("forkserver")
PRELOADED = ["server.cli.main", "server.store.db.postgres", "server.cluster.relay", "uvloop"]


class Fork:
    """As much of asyncio's `Process` as the tests need."""

    @classmethod
    async def start(cls, args, cwd, env, log):
        ours, theirs = socket.socketpair()
        child = FORKS.Process(target=_run, args=(args, cwd, dict(env), theirs, log))
        with theirs:
            await asyncio.to_thread(child.start)
        # Or a thread that starts a worker could take its exit status while we read it.
        multiprocessing.process._children.discard(child)
        return cls(child, *await asyncio.open_connection(sock=ours))

    def __init__(self, child, stdout, writer):
        self.pid, self.stdout, self.returncode = child.pid, stdout, None
        self._writer = writer  # It would close the socket if it were dropped.
        self._ended = asyncio.Event()
        asyncio.get_running_loop().add_reader(child.sentinel, self._on_end, child)

    def _on_end(self, child):
        asyncio.get_running_loop().remove_reader(child.sentinel)
        self.returncode = child.exitcode
        self._ended.set()

    def send_signal(self, number):
        if self.returncode is not None:
            raise ProcessLookupError(f"It has ended with status {self.returncode}.")
        os.kill(self.pid, number)

    async def wait(self):
        await self._ended.wait()
        self._writer.close()
        return self.returncode


def _run(args, cwd, env, output, log):
    gc.freeze()  # Or the first collection would copy every page that the parent has.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND) if log else 1, 2)
    sys.stdout, sys.stderr = (os.fdopen(fd, "w", buffering=1, closefd=False) for fd in (1, 2))
    sys.exit(main(args))
