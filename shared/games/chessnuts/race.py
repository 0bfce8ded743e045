"""The race: everyone climbs the same ladder of tactics, easiest first."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import chess

from shared.dice import Dice
from shared.game import Game, Json, Outcome
from shared.games.chessnuts.pack import Pack, Puzzle, built_in
from shared.games.chessnuts.position import Position, position_after, san_of
from shared.games.chessnuts.words import WORDS

RUNGS = 60
RIGHT, MAX_BONUS, WRONG = 10, 10, 5  # Points: for a right move, for its streak, and off for a slip.


class Verdict(NamedTuple):
    """What the last move did."""

    move: str
    san: str
    right: bool
    points: int


@dataclass(frozen=True, slots=True)
class TacticsState:
    """The deal's puzzles, and how far the player has come through them."""

    ladder: tuple[Puzzle, ...]
    position: Position
    ply: int = 1  # Where the player's next move stands in the puzzle's moves.
    solved: tuple[bool, ...] = ()  # One for each puzzle that is behind the player.
    streak: int = 0
    score: int = 0
    verdict: Verdict | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.ladder[len(self.solved)]

    @property
    def worth(self) -> int:
        """What the next move earns if it is right."""
        return RIGHT + min(self.streak, MAX_BONUS)


def choose_ladder(pack: Pack, dice: Dice) -> tuple[Puzzle, ...]:
    """One puzzle from each of 60 slices of the pack, so that every deal is equally steep.

    The slices narrow towards the top. Easy puzzles are the commonest, and with equal slices three
    minutes would pass before a hard one came.
    """
    rungs = min(RUNGS, len(pack.lines))
    spare = len(pack.lines) - rungs
    slices = pairwise(
        rung + spare * rung * (7 * rungs - 3 * rung) // (4 * rungs**2) for rung in range(rungs + 1)
    )
    return tuple(
        Puzzle.from_line(pack.lines[low + dice.below(high - low, "rung", rung)])
        for rung, (low, high) in enumerate(slices)
    )


def set_up(puzzle: Puzzle) -> Position:
    return position_after(puzzle.fen, *puzzle.set_up)


@dataclass(frozen=True, kw_only=True)
class Tactics(Game[TacticsState]):
    """The game: solve up to 60 puzzles of rising difficulty, with one try at each."""

    pack: Pack | None = None  # A host's own, in place of the built-in one.

    def deal(self, dice: Dice) -> TacticsState:
        ladder = choose_ladder(self.pack or built_in(self.version), dice)
        return TacticsState(ladder, set_up(ladder[0]))

    def play(self, state: TacticsState, move: str) -> TacticsState:
        state.position.allow(move)
        fen = state.position.fen
        san = san_of(fen, move)
        mate = san.endswith("#")
        expected, *rest = state.puzzle.moves[state.ply :]
        right = mate or move == expected
        points = state.worth if right else -min(WRONG, state.score)
        state = replace(
            state,
            streak=state.streak + 1 if right else 0,
            score=state.score + points,
            verdict=Verdict(move, san, right, points),
        )
        if right and rest and not mate:
            return replace(state, position=position_after(fen, move, rest[0]), ply=state.ply + 2)
        state = replace(state, solved=(*state.solved, right), ply=1)
        if self.over(state):
            return replace(state, position=position_after(fen, move)._replace(legal=()))
        return replace(state, position=set_up(state.puzzle))

    def legal(self, state: TacticsState) -> list[str]:
        return list(state.position.legal)

    def score(self, state: TacticsState) -> int:
        return state.score

    def over(self, state: TacticsState) -> bool:
        return len(state.solved) == len(state.ladder)

    def view(self, state: TacticsState) -> Json:
        over = self.over(state)
        white_to_move = state.position.fen.split()[1] == "w"
        return {
            **state.position.view(),
            # The run ends on the player's own move, and the board must not turn round for that.
            "side": "white" if white_to_move != over else "black",
            "puzzle": len(state.solved),
            "puzzles": len(state.ladder),
            "step": state.ply // 2,
            "solved": "".join("1" if right else "0" for right in state.solved),
            "streak": state.streak,
            "worth": state.worth,
            "verdict": state.verdict and state.verdict._asdict(),
        }

    def outcome(self, state: TacticsState) -> Outcome:
        solved, puzzles = sum(state.solved), len(state.ladder)
        text = WORDS("chessnuts.solved", solved=solved, total=puzzles)
        return Outcome(text, won=solved == puzzles)

    def rate(self, state: TacticsState) -> dict[str, float]:
        """Reads the hidden solution. That is fair, as it follows from the visible position."""
        if self.over(state):
            return {}
        board = state.position.board()
        expected = state.puzzle.moves[state.ply]
        return {
            move: state.worth
            if move == expected or board.gives_checkmate(chess.Move.from_uci(move))
            else -WRONG
            for move in state.position.legal
        }

    def solution(self, start: TacticsState) -> list[str]:
        return [move for puzzle in start.ladder for move in puzzle.moves[1::2]]
