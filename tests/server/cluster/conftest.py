from contextlib import AsyncExitStack

import pytest

from tests.support.clock import HandClock
from tests.support.servers import Server


@pytest.fixture
async def urls(postgres, redis):
    return {"DATABASE_URL": await postgres.new_database(), "REDIS_URL": redis.url}


@pytest.fixture
async def nodes(urls, tmp_path):
    """Two nodes in this process, on one hand clock."""
    clock, settings = HandClock(), {name.lower(): url for name, url in urls.items()}
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(Server(tmp_path / "unused.db", clock, **settings))
            for _ in range(2)
        ]
