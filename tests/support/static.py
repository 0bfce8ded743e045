"""The client's files and the word lists, read once for most servers: they are most of a start."""

from functools import cache

import pytest

from server import app
from server.http.static import StaticFiles
from server.wordlists import WordFilter
from shared.games import GAMES

read_once = cache(StaticFiles)
_word_filter = cache(WordFilter)


def _static_files(games, *settings):
    return (read_once if games is GAMES else StaticFiles)(games, *settings)


@pytest.fixture(autouse=True)
def shared_static_files(request):
    """A test that patches anything may have changed the files, so its servers read their own."""
    with pytest.MonkeyPatch.context() as patch:
        if "monkeypatch" not in request.fixturenames:
            patch.setattr(app, "StaticFiles", _static_files)
            patch.setattr(app, "WordFilter", lambda added: _word_filter(tuple(added)))
        yield
