"""Every test of the store runs on SQLite and on PostgreSQL."""

import pytest

from server.app import open_database
from server.settings import Settings


@pytest.fixture
async def db(database_url, tmp_path):
    settings = Settings(db=tmp_path / "test.db", database_url=database_url)
    async with open_database(settings, serving=True) as db:
        yield db
