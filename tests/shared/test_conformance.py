"""The shipped conformance suite passes every built-in game, and catches each planted fault."""

import ast
import itertools
import random
import re
import signal
import time
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

import pytest

import sameboard
from sameboard import Catalogue, Dice, Game, IllegalMove, Outcome, Run, check_game, conformance
from sameboard.conformance import board, playing, secrecy
from sameboard.conformance.playing import fairly, walk
from shared import games
from shared.run import Deal
from tests.shared.playing import every_entry
from tests.support.games import impatient  # noqa: F401
from tests.support.servers import ROOT


@every_entry
def test_a_built_in_game_keeps_every_promise(game):
    assert [str(failure) for failure in check_game(game, seeds=1)] == []


@every_entry
def test_a_built_in_game_hides_its_luck_and_says_truly_whether_it_scores(game):
    """A game may show all of its luck at once, but these must not."""
    run = []
    assert walk(game, "conformance ✓", fairly, run) is None
    has_luck = game.deal(Dice("another seed")) != run[0].state
    assert any(secrecy.twins(run)) == has_luck
    assert any(game.score(at.state) for at in run) == game.scored


@pytest.mark.parametrize("family", games.BUILT_IN)
def test_a_built_in_game_uses_only_what_is_offered_to_every_game(family):
    used = {
        (node.module, name.name)
        for file in (Path(games.__file__).parent / family).glob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("shared", "server"))
        for name in node.names
    }
    foreign = {name for module, name in used if not module.startswith(f"shared.games.{family}")}
    assert {"Game"} <= foreign <= set(sameboard.__all__)


class Pile(NamedTuple):
    cards: tuple[int, ...]  # Only the first is in sight.
    points: int = 0


class Cards(Game):
    """Take or pass each of five cards. It has a secret, and keeps every promise."""

    def deal(self, dice):
        return Pile(tuple(1 + dice.below(9, "card", n) for n in range(5)))

    def play(self, state, move):
        if move not in Cards.legal(self, state):
            raise IllegalMove("Take or pass.")
        return Pile(state.cards[1:], state.points + state.cards[0] * (move == "take"))

    def legal(self, state):
        return ["take", "pass"] if state.cards else []

    def score(self, state):
        return state.points

    def over(self, state):
        return not state.cards

    def view(self, state):
        return {"top": state.cards[:1]}

    def outcome(self, state):
        return Outcome(self.words("cards.done", points=state.points), won=self.over(state))


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "en.json").write_text('{"cards.done": "Took {{points}}"}')
    (tmp_path / "board").mkdir()
    for file in ("board.css", "picture.svg", "own.js"):
        (tmp_path / "board" / file).touch()
    (tmp_path / "board" / "board.js").write_text(
        'import { t } from "../kit.js";\nimport "./own.js";\n// import "lit";\n'
        "export function mount() {}"
    )
    names = dict.fromkeys(("id", "family", "title", "blurb"), "cards")
    files = {"words": Catalogue(tmp_path), "board": tmp_path / "board"}
    return Cards(**names, **files, version="1", seconds=60, max_moves=5)


@pytest.fixture
def in_this_process(monkeypatch):
    """Another process cannot import the classes of a test."""
    others = [each for each in conformance.PROMISES if each is not conformance.elsewhere.PROMISE]
    monkeypatch.setattr(conformance, "PROMISES", others)


def test_a_game_needs_no_rating_and_no_solution(cards, in_this_process):
    assert not cards.rates_moves
    assert check_game(cards) == []


class Unequal:
    def __init__(self, *pile):
        self.cards, self.points = pile


COUNTER = itertools.count()


def mutating_play(game, state, move):
    after = Cards.play(game, state, move)
    state.cards.append(1)
    return after._replace(cards=after.cards[:3])


def slow_view(game, state):
    end = time.process_time() + 0.06 * (len(state.cards) == 1)
    while time.process_time() < end:
        pass
    return Cards.view(game, state)


# The start of the promise that is broken, and the methods that break it.
FAULTS = {
    "A server can load": {"tables": lambda g: {"set": {1}}},
    "States compare by value": {"deal": lambda g, dice: Unequal((1, 2), 0)},
    "`play` returns a new state": {"deal": lambda g, dice: Pile([1, 2]), "play": mutating_play},
    "Until a run is over": {"legal": lambda g, s: [*Cards.legal(g, s), "fold"][: 3 * len(s.cards)]},
    "A run starts neither": {"outcome": lambda g, s: Cards.outcome(g, s)._replace(won=True)},
    "The same seed and moves": {"deal": lambda g, dice: Pile((random.randrange(10**9), 1))},
    "A view is a dict": {"view": lambda g, s: {"top": set(s.cards[:1])}},
    "A score is an int": {"score": lambda g, s: s.points / 2},
    "Every position has an outcome": {"outcome": lambda g, s: Outcome("Done", g.over(s))},
    "`legal` is a list of distinct": {"legal": lambda g, s: Cards.legal(g, s) * 2},
    "`play` answers any other text": {"play": lambda g, s, m: m[0] and Cards.play(g, s, m)},
    "The rules end every run": {"deal": lambda g, dice: Pile((1,) * 6)},
    "A run that is over": {"over": lambda g, s: len(s.cards) < 2},
    "`rate` gives each legal move": {
        "rate": lambda g, s: dict.fromkeys(g.legal(s), next(COUNTER)),
    },
    "A `solution` wins": {"solution": lambda g, s: ["take"]},
    "A move and its view take": {"view": slow_view},
    "No view holds": {
        "solution": lambda g, s: ["take"] * 5,
        "view": lambda g, s: {"hint": g.solution(s)},
    },
    "`rate` knows no more": {"rate": lambda g, s: dict.fromkeys(g.legal(s), sum(s.cards))},
}


def planted(cards, monkeypatch, methods):
    # Pickle finds a class by its name.
    faulty = type("Faulty", (Cards,), {"__module__": __name__, **methods})
    monkeypatch.setitem(globals(), "Faulty", faulty)
    return faulty(**{field.name: getattr(cards, field.name) for field in fields(cards)})


@pytest.mark.parametrize("promise", FAULTS)
def test_a_planted_fault_is_caught_by_its_promise(promise, cards, monkeypatch, in_this_process):
    if "take" in promise:
        monkeypatch.setattr(conformance, "PROMISES", conformance.rules.PROMISES[-1:])
    failures = check_game(planted(cards, monkeypatch, FAULTS[promise]), seeds=1)
    (failure,) = [each for each in failures if each.promise.startswith(promise)]
    assert failure.seed == (None if "load" in promise else "check-1")


def test_a_view_must_have_a_form_in_utf_8(cards, monkeypatch, in_this_process):
    game = planted(cards, monkeypatch, {"view": lambda g, s: {"top": "\ud83c\udca1"}})
    (failure,) = check_game(game, seeds=1)
    assert failure.promise.startswith("A view is a dict")


def test_every_promise_has_a_planted_fault():
    sentences = {each.sentence for each in conformance.PROMISES} | {playing.BY_VALUE}
    untested = [each for each in sentences if not each.startswith(tuple(FAULTS))]
    assert untested == [
        conformance.elsewhere.PROMISE.sentence
    ]  # See tests/outside/test_loading.py.


def test_a_failures_seed_and_moves_show_the_fault(cards, monkeypatch, in_this_process):
    def play(game, state, move):
        return Cards.play(game, state, move) if len(state.cards) != 2 or move != "pass" else 1 / 0

    game = planted(cards, monkeypatch, {"play": play})
    (failure, *_) = check_game(game)
    with pytest.raises(ZeroDivisionError):
        Run(Deal(game, failure.seed), enumerate(failure.moves))
    promise, cause, seed, moves = str(failure).split("\n  ")
    assert promise == f"Broken: {playing.PLAYABLE}"
    assert cause.startswith("ZeroDivisionError: division by zero (shared/test_conformance.py, line")
    assert (seed, ast.literal_eval(moves.removeprefix("moves: "))[3:]) == (
        "seed: 'check-1'",
        ["pass"],
    )


@pytest.mark.parametrize("method", ["view", "score", "outcome", "legal", "over"])
def test_an_error_is_reported_once_with_the_moves_that_lead_to_it(cards, monkeypatch, method):
    def failing(game, state):
        return 1 / 0 if len(state.cards) == 2 else getattr(Cards, method)(game, state)

    (failure,) = check_game(planted(cards, monkeypatch, {method: failing}))
    assert (failure.promise, len(failure.moves)) == (playing.RETURNS, 3)


@pytest.mark.usefixtures("impatient", "in_this_process")
@pytest.mark.parametrize("move", ["pass", "?"])
def test_a_method_that_never_returns_is_stopped_and_shown(cards, monkeypatch, move):
    def play(self, state, played):
        while played == move:
            Cards.legal(self, state)
        return Cards.play(self, state, played)

    (failure,) = check_game(planted(cards, monkeypatch, {"play": play}))
    assert (failure.promise, failure.moves[-1]) == (playing.RETURNS, move)
    assert failure.detail.startswith("`play` has not returned after 0.3 s (shared/test_conformance")
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0)


def test_the_manual_names_all_that_is_offered():
    pages = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("python", "write-a-bot"))
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", pages))))
    assert all(getattr(sameboard, name) for name in sameboard.__all__)
    assert {*sameboard.__all__, *(field.name for field in fields(Game))} - named == set()


@pytest.mark.parametrize(
    ("source", "promise"),
    [
        ("export function draw() {}", board.MOUNTS),
        ('import {\n  t,\n} from "../../core/i18n.js";\nexport { mount };', board.IMPORTS),
        ('import "./missing.js";\nexport const mount = () => {};', board.IMPORTS),
        ('export { mount } from "lit";', board.IMPORTS),
    ],
)
def test_a_board_that_could_not_load_is_caught(cards, source, promise):
    (cards.board / "board.js").write_text(source)
    assert [failure.promise for failure in board.check(cards)] == [promise]
