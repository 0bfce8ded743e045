import gc
import os

import pytest

from server.workers import process as workers
from tests.support import servers
from tests.support.forks import FORKS, PRELOADED, Fork
from tests.support.servers import process, server, unforked  # noqa: F401
from tests.support.services import database_url, maybe_postgres, postgres, redis  # noqa: F401
from tests.support.static import shared_static_files  # noqa: F401

# The tests choose their own database; none may reach one that the shell happens to name.
for name in [name for name in os.environ if name.startswith("SAMEBOARD_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "PORT"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session", autouse=True)
def quick_processes():
    """Commands, and the workers of this process's servers, are forked with their imports made.

    A server in a process of its own starts its workers in the usual way.
    """
    FORKS.set_forkserver_preload(PRELOADED)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "PROCESSES", FORKS)
        patch.setattr(servers, "start_command", Fork.start)
        yield


def pytest_collection():
    gc.disable()  # Importing the tests makes many objects and little garbage.


def pytest_collection_finish():
    gc.freeze()  # What is imported stays, so the collector need not walk it again and again.
    gc.set_threshold(20_000)
    gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report
