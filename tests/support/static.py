"""The client's files, read once for most servers: that is two thirds of a server's start."""

from functools import cache

import pytest

from server import app
from server.http.static import StaticFiles
from shared.games import GAMES

read_once = cache(StaticFiles)


def _static_files(games, *settings):
    return (read_once if games is GAMES else StaticFiles)(games, *settings)


@pytest.fixture(autouse=True)
def shared_static_files(request):
    """A test that patches anything may have changed the files, so its servers read their own."""
    with pytest.MonkeyPatch.context() as patch:
        if "monkeypatch" not in request.fixturenames:
            patch.setattr(app, "StaticFiles", _static_files)
        yield
