"""What the rules of every game promise."""

import json
import pickle
from collections.abc import Iterator
from time import process_time
from typing import Any

from sameboard.conformance.playing import PLAYABLE, RATED, UNCHANGED, rate_all
from sameboard.conformance.promise import (
    Broken,
    Position,
    Promise,
    Run,
    at_end,
    at_start,
    cause_of,
    everywhere,
    here_and_there,
    require,
)
from shared.dice import Dice
from shared.faults import Endless
from shared.game import MAX_MOVE_LENGTH, IllegalMove, Outcome
from shared.text import Text
from shared.words import untranslated

MAX_REFUSAL_LENGTH = 200
MAX_MOVE_MS = 50  # Moves are played on the event loop, so every other player waits for each.

_ODD_TEXTS = ("", " ", "?", "-1", "0", "²", "٣", "\0", "\n", "\ud800", "{{x}}", "9" * 5000)
_SLIPS = ("", *"019ahqzA :-,\n\0²٣")
_NEAR_MISSES = 40


def _begins_open(at: Position, run: Run) -> None:
    require(not at.game.over(at.state), "The deal is over before any move.")
    require(not at.game.outcome(at.state).won, "The deal is won before any move.")


def _repeats(at: Position, run: Run) -> None:
    state = at.game.deal(Dice(at.seed))
    for live in run:
        state = at.game.play(state, live.moves[-1]) if live.moves else state
        if state != live.state or at.game.view(state) != at.game.view(live.state):
            raise Broken("Playing it again gave another position. Roll only the `dice`.", live)


def _can_be_sent(at: Position, run: Run) -> None:
    view = at.game.view(at.state)
    require(isinstance(view, dict), f"The view is a {type(view).__name__}.")
    # As UTF-8, in which a surrogate cannot be sent.
    sent = json.loads(json.dumps(view, allow_nan=False, ensure_ascii=False).encode())
    require(sent.keys() == view.keys(), "The view has a key that is not a str.")


def _scores(at: Position, run: Run) -> None:
    score = at.game.score(at.state)
    require(type(score) is int and abs(score) < 2**31, f"The score is {score!r}.")
    require(at.game.scored or not score, f"The score is {score}, though `scored` is False.")


def _has_outcome(at: Position, run: Run) -> None:
    outcome = at.game.outcome(at.state)
    require(
        isinstance(outcome, Outcome) and isinstance(outcome.text, Text),
        f"The outcome is {outcome!r}. Return Outcome(words(key), won).",
    )
    require(type(outcome.won) is bool, f"`won` is {outcome.won!r}.")
    _check_wording(at, outcome.text)


def _check_wording(at: Position, text: Text) -> None:
    require(text.key in at.game.words, f"The game's `words` have no key {text.key!r}.")
    for name, value in text.params.items():
        require(type(value) in (str, int), f"The value {name} is {value!r}, not a str or an int.")
    require(text.english and text == at.game.words(text.key, **text.params), f"It is {text!r}.")


def _lists_moves(at: Position, run: Run) -> None:
    legal = at.game.legal(at.state)
    require(isinstance(legal, list), f"`legal` gave a {type(legal).__name__}.")
    require(len(set(legal)) == len(legal), f"A move is listed twice: {legal}")
    for move in legal:
        require(type(move) is str and 0 < len(move) <= MAX_MOVE_LENGTH, f"One is {move!r}.")


def _after(at: Position, move: str) -> Position:
    """Raises `IllegalMove`. Any other error is reported with the move that caused it."""
    tried = at.trying(move)
    try:
        return tried._replace(state=at.game.play(at.state, move))
    except IllegalMove:
        raise
    except Exception as error:
        raise Broken(cause_of(error), tried) from None


def _plays_listed_moves(at: Position, run: Run) -> None:
    for move in at.game.legal(at.state):
        try:
            _after(at, move)
        except IllegalMove as refusal:
            detail = f"The last move is listed, but refused: {refusal}"
            raise Broken(detail, at.trying(move)) from None


def _leaves_state_alone(at: Position, run: Run) -> None:
    copy = pickle.loads(pickle.dumps(at.state))
    for move in (*at.game.legal(at.state), *_ODD_TEXTS):
        try:
            after = at.game.play(at.state, move)
        except Endless as error:
            raise Broken(cause_of(error), at.trying(move)) from None
        except Exception:  # Other promises cover what is refused, and how.
            after = None
        if at.state != copy or after == copy:
            detail = "changed nothing" if at.state == copy else "changed the state it was played on"
            raise Broken(f"The last move {detail}.", at.trying(move))


def _near_misses(at: Position, run: Run) -> Iterator[str]:
    """Real moves, perhaps of another position, with a slip of the finger in them."""
    dice = Dice(f"{at.seed} {len(at.moves)}")
    known = [move for other in here_and_there(run) for move in at.game.legal(other.state)]
    for n in range(_NEAR_MISSES if known else 0):
        move = dice.pick(known, "move", n)
        start = dice.below(len(move) + 1, "start", n)
        end = start + dice.below(2, "end", n)
        slipped = move[:start] + dice.pick(_SLIPS, "slip", n) + move[end:]
        yield dice.pick([slipped, slipped, move, move.upper(), move[::-1], move * 2], "how", n)


def _refuses_cleanly(at: Position, run: Run) -> None:
    game = at.game
    after_legal: list[Any] = []
    legal = game.legal(at.state)
    for text in dict.fromkeys((*_ODD_TEXTS, *_near_misses(at, run))):
        if text in legal:
            continue
        try:
            after = _after(at, text)
        except IllegalMove as refusal:
            why = refusal.text
            too_long = len(why.english) >= MAX_REFUSAL_LENGTH and len(text) <= MAX_MOVE_LENGTH
            if too_long or not why.english:
                detail = f"A refusal needs a reason of under {MAX_REFUSAL_LENGTH} characters."
                raise Broken(detail, at.trying(text)) from None
            if why != untranslated(why.english):
                _check_wording(at, why)
        else:
            # It may be another spelling of a legal move, or a way to give up.
            after_legal = after_legal or [game.play(at.state, move) for move in legal]
            gives_up = game.over(after.state) and not game.outcome(after.state).won
            if after.state not in after_legal and not gives_up:
                raise Broken("The last move was played, but `legal` has none like it.", after)


def _ends(at: Position, run: Run) -> None:
    require(at.game.over(at.state), f"It is not over after {at.game.max_moves} moves.")


def _stays_over(at: Position, run: Run) -> None:
    game = at.game
    if not game.over(at.state):
        return
    require(not game.legal(at.state), "The run is over, and `legal` still lists moves.")
    for move in dict.fromkeys(m for other in (run[0], *run[-2:]) for m in game.legal(other.state)):
        try:
            after = _after(at, move)
        except IllegalMove:
            continue
        raise Broken("The last move was played after the run was over.", after)


def _rates(at: Position, run: Run) -> None:
    worth = rate_all(at, at.game.legal(at.state))
    require(all(isinstance(each, int | float) for each in worth.values()), f"It gave {worth}.")
    again = at.game.rate(at.state)
    require(json.loads(json.dumps(worth, allow_nan=False)) == again, "Asked twice, it differed.")


def _solves(at: Position, run: Run) -> None:
    for move in (solution := at.game.solution(at.state)):
        try:
            at = _after(at, move)
        except IllegalMove as refusal:
            tried = at.trying(move)
            raise Broken(f"The last of these moves is refused: {refusal}", tried) from None
    if solution and not (at.game.outcome(at.state).won and len(solution) <= at.game.max_moves):
        raise Broken("These are its moves, and they do not win.", at)


def _is_quick(at: Position, run: Run) -> None:
    """Processor time, and the best of three, so that a busy machine does not fail a game."""
    if not at.moves:
        return
    game, before = at.game, run[len(at.moves) - 1].state
    for _ in range(3):
        began = process_time()
        state = game.play(before, at.moves[-1])
        game.score(state), game.over(state), game.view(state)
        if (ms := (process_time() - began) * 1000) <= MAX_MOVE_MS:
            return
    raise Broken(f"The last move took {ms:.0f} ms.")


PROMISES = (
    Promise("A run starts neither over nor won.", _begins_open, at_start),
    Promise("The same seed and moves give the same position.", _repeats, at_start),
    Promise("A view is a dict that can be sent as JSON.", _can_be_sent, everywhere),
    Promise("A score is an int of 32 bits, and 0 unless `scored`.", _scores, everywhere),
    Promise("Every position has an outcome in the game's `words`.", _has_outcome, everywhere),
    Promise(
        f"`legal` is a list of distinct texts of 1 to {MAX_MOVE_LENGTH} characters.",
        _lists_moves,
        everywhere,
    ),
    Promise(PLAYABLE, _plays_listed_moves, here_and_there),
    Promise(UNCHANGED, _leaves_state_alone, here_and_there),
    Promise(
        "`play` answers any other text with `IllegalMove` and a short reason.",
        _refuses_cleanly,
        here_and_there,
    ),
    Promise("The rules end every run within `max_moves`.", _ends, at_end, every_player=True),
    Promise("A run that is over has no more moves.", _stays_over, at_end, every_player=True),
    Promise(RATED, _rates, here_and_there),
    Promise("A `solution` wins.", _solves, at_start),
    Promise(f"A move and its view take at most {MAX_MOVE_MS} ms.", _is_quick, here_and_there),
)
