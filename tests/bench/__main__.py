"""`make bench`, or `make bench BENCH="cost loads"`. Load goes to loopback, and ends by itself."""

import argparse
import gc
import resource
from pathlib import Path
from time import monotonic

import psutil
import uvloop

from tests.bench.audience import audience
from tests.bench.cost import capacity, cost
from tests.bench.lasting import recovery, soak
from tests.bench.loading import loading
from tests.bench.loads import loads
from tests.bench.relay import relay
from tests.bench.standings import standings
from tests.bench.visitors import visitors
from tests.bench.year import year

PARTS = {
    part.__name__: part
    for part in (
        cost,
        capacity,
        standings,
        recovery,
        loads,
        loading,
        audience,
        relay,
        visitors,
        year,
        soak,
    )
}


def stolen():
    """Seconds for which a virtual machine was kept waiting. They spoil percentiles and stalls."""
    return getattr(psutil.cpu_times(), "steal", 0)


async def main(options):
    for name in options.parts or PARTS:
        print(f"## {name}\n", flush=True)
        began, before = monotonic(), stolen()
        await PARTS[name](options)
        share = (stolen() - before) / (monotonic() - began)
        print(f"The machine's host took away {share:.1%} of a core meanwhile.\n", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default all"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-echo", action="store_true", help="leave the echo out of `cost`")
    parser.add_argument(
        "--steps", type=int, nargs="+", help="the numbers of players for `capacity`"
    )
    parser.add_argument("--minutes", type=int, default=20, help="the length of `soak`")
    parser.add_argument("--chart", type=Path, help="where `cost` writes its chart")
    parser.add_argument("--cases", nargs="+", help="which cases of `visitors`; default all")
    parser.add_argument("--share", type=float, default=1, help="of a year of data")
    parser.add_argument("--postgres", action="store_true", help="keep the year of data there")
    parser.add_argument(
        "--no-chores", action="store_true", help="leave the slow half of `year` out"
    )
    options = parser.parse_args()
    if options.share < 0.05:
        parser.error("--share must be 0.05 or more, or there are too few players for a room of 200")
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")

    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.set_threshold(1_000_000)  # The generator's own pauses would count as the server's.
    uvloop.run(main(options))
