"""records/format-1-outcomes.json was written by the first release: a run for each wording."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from shared.games import GAMES
from shared.games.chessmith import CHESSMITH
from shared.old_outcomes import SENTENCES
from shared.registry import Registry, UnknownGame
from shared.run import Deal, Run
from shared.text import Catalogue

OLD_RUNS = json.loads((Path(__file__).parent / "records" / "format-1-outcomes.json").read_bytes())
SUCCESSOR = replace(CHESSMITH, version="2")


def test_it_keeps_old_versions_and_says_what_it_has():
    games = Registry([CHESSMITH, SUCCESSOR])
    assert games.find("chessmith") is SUCCESSOR
    assert games.find("chessmith", "1") is CHESSMITH
    assert games.versions("chessmith") == [CHESSMITH, SUCCESSOR]
    with pytest.raises(UnknownGame) as version:
        games.find("chessmith", "3")
    assert str(version.value) == "Version '3' of chessmith is not installed, only 1, 2."
    for ask in (games.find, games.versions):
        with pytest.raises(UnknownGame) as game:
            ask("draughts")
        assert game.value.text == (
            "unknown_game",
            {"game": "draughts", "games": "chessmith"},
            "There is no game 'draughts'. Choose from chessmith.",
        )


def test_an_id_and_version_are_registered_once():
    with pytest.raises(ValueError, match="Version '1' of the game 'chessmith' is registered twice"):
        Registry([CHESSMITH, SUCCESSOR, replace(CHESSMITH, title="Another")])


@pytest.mark.parametrize(
    ("key", "params", "english"),
    [
        ("run_over", {}, "This run is over."),
        ("sanddab.finished", {"count": 1}, "Used all the varnish; largest cut one tile"),
        ("draughts.all_crowned", {}, "All crowned"),
        ("draughts.crowned", {"kings": 2, "on": "a1"}, "Crowned (kings: 2, on: a1)"),
        ("chessmith.stranded", {"strikes": 4}, "Stranded (strikes: 4)"),
    ],
)
def test_any_stored_key_is_readable(key, params, english):
    assert GAMES.text(key, params) == (key, params, english)


def test_the_newest_version_that_has_a_key_words_it(tmp_path):
    (tmp_path / "en.json").write_text('{"chessmith.cleared": "All struck"}')
    games = Registry([CHESSMITH, replace(SUCCESSOR, words=Catalogue(tmp_path))])
    assert str(games.text("chessmith.cleared", {})) == "All struck"
    assert str(games.text("chessmith.square_complete", {"square": "a1"})) == "a1 is complete."


@pytest.mark.parametrize("old", OLD_RUNS, ids=lambda old: f"{old['game']}: {old['sentence']}")
def test_an_old_sentence_becomes_the_text_that_its_run_has_today(old):
    run = Run(Deal(GAMES.find(old["game"], "1"), old["seed"]), enumerate(old["moves"]))
    assert GAMES.text_of_sentence(old["game"], old["sentence"]) == run.outcome().text


def test_the_old_runs_cover_every_old_wording():
    sampled = {re.sub(r"\d+", "#", old["sentence"]) for old in OLD_RUNS}
    assert sampled == {re.sub(r"\{\w+\}", "#", sentence) for sentence in SENTENCES}


def test_an_old_sentence_is_read_without_the_pack_that_it_was_played_on():
    text = GAMES.text_of_sentence("chessnuts-custom", "Solved 10 of 12")
    assert (text.key, text.params) == ("chessnuts.solved", {"solved": 10, "total": 12})


@pytest.mark.parametrize(
    "sentence", ["", "Won it all", "Solved 1 of 2", "05 of 108 strikes", "9" * 5000], ids=len
)
def test_a_sentence_that_the_game_never_said_is_kept_as_it_is(sentence):
    text = GAMES.text_of_sentence("chessmith", sentence)
    assert text == ("untranslated", {"text": sentence}, sentence)
