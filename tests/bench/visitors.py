"""One visitor against the rest: what a bystander waits, and what memory the server takes.

A case is an async context manager that takes the server: it prepares, yields the work that is
measured, and cleans up. Each gets a server of its own under the memory cap.
"""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress

import psutil

from tests.bench import chore_cases
from tests.bench.report import table
from tests.bench.servers import ROOT, subject
from tests.bench.visitor_cases import CASES, SERVERS

CAP_BYTES = 512 * 2**20
LONGEST_WAIT_MS = 250
HEAD = ("Case", "Longest wait, ms", "Peak memory, MB", "Within bounds", "Outcome")


async def visitors(options):
    def chosen(cases):
        return [case for case in cases if not options.cases or case.__name__ in options.cases]

    rows = []
    for case in chosen(CASES):
        async with subject(SERVERS.get(case, "Sameboard")) as server, case(server) as work:
            rows.append(await measure(server, case.__doc__, work))
    for case in chosen(chore_cases.CASES):
        async with chore_cases.prepared(case, options) as (server, work):
            rows.append(await measure(server, case.__doc__, work))
    table(HEAD, rows)


async def measure(server, title, work):
    """A row of `HEAD`, for `await work()` beside a bystander. The work returns its outcome."""
    async with _bystander(server.port) as waits, _capped(server) as peaks:
        outcome = await work()
    wait, peak = max(waits), max(peaks)
    within = wait <= LONGEST_WAIT_MS and peak <= CAP_BYTES
    return title, f"{wait:.0f}", f"{peak / 2**20:.0f}", "yes" if within else "NO", outcome


@asynccontextmanager
async def _capped(server):
    """Samples the memory of the server and its workers, and kills it past the cap."""
    peaks = [server.memory()]

    async def sample():
        while peaks[-1] <= CAP_BYTES:
            await asyncio.sleep(0.05)
            with suppress(psutil.NoSuchProcess):
                peaks.append(server.memory())
        server.process.kill()

    sampler = asyncio.create_task(sample())
    try:
        yield peaks
    finally:
        sampler.cancel()


@asynccontextmanager
async def _bystander(port):
    """In a process of its own, so that the load does not delay it. Fills the list on leaving."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.bench.bystander", str(port)),
        cwd=ROOT,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    await process.stdout.readline()
    waits = []
    try:
        yield waits
    finally:
        printed, _ = await process.communicate(b"\n")
        waits += map(float, printed.split() or ["inf"])
