import gc
import multiprocessing
import os

import pytest

from server.workers import process as workers
from tests.support.servers import process, server  # noqa: F401
from tests.support.services import database_url, maybe_postgres, postgres, redis  # noqa: F401
from tests.support.static import shared_static_files  # noqa: F401

# The tests choose their own database; none may reach one that the shell happens to name.
for name in [name for name in os.environ if name.startswith("SAMEBOARD_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "PORT"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session", autouse=True)
def quick_workers():
    """Workers of this process's servers are forked ready, which saves each of them its imports.

    A server in a process of its own starts them in the usual way.
    """
    forking = multiprocessing.get_context("forkserver")
    forking.set_forkserver_preload([workers.__name__])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "PROCESSES", forking)
        yield


def pytest_collection_finish():
    gc.freeze()  # What is imported stays, so the collector need not walk it again and again.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report
