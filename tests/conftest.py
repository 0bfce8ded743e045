import os

import pytest

from tests.support.servers import process, server  # noqa: F401
from tests.support.services import database_url, maybe_postgres, postgres, redis  # noqa: F401

# The tests choose their own database; none may reach one that the shell happens to name.
for name in [name for name in os.environ if name.startswith("SAMEBOARD_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "PORT"):
    os.environ.pop(name, None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report
