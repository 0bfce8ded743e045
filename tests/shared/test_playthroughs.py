"""A released version's deals and scores never change."""

import json

from shared.games import GAMES
from tests.shared.pin import FOLDER, path_of, pin, trace
from tests.shared.playing import every_entry


@every_entry
def test_it_plays_as_it_was_pinned(game):
    assert path_of(game).exists(), "record it with `python -m tests.shared.pin`"
    for seed, lines in json.loads(path_of(game).read_text(encoding="utf-8")).items():
        assert trace(game, seed, [line.split(" | ")[0] for line in lines]) == lines


def test_no_pinned_version_has_left_the_registry():
    assert set(FOLDER.glob("*.json")) <= {path_of(game) for game in GAMES.entries}


def test_pinning_never_overwrites(tmp_path):
    game = GAMES.entries[0]
    assert pin(game, tmp_path)
    path_of(game, tmp_path).write_text("as released")
    assert not pin(game, tmp_path)
    assert path_of(game, tmp_path).read_text() == "as released"
