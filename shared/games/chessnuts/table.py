"""The table: a whole game of chess for two people at one screen."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import chess

from shared.dice import Dice
from shared.game import Game, Json, Outcome
from shared.games.chessnuts.position import Position
from shared.games.chessnuts.words import WORDS


class Ending(NamedTuple):
    """How a finished game ended."""

    result: str  # As PGN writes it.
    key: str  # Of the sentence that says why.

    def view(self) -> Json:
        return {"result": self.result, "text": WORDS(self.key).english}


CONCESSIONS = {
    "resign white": Ending("0-1", "chessnuts.white_resigned"),
    "resign black": Ending("1-0", "chessnuts.black_resigned"),
    "draw": Ending("1/2-1/2", "chessnuts.draw_agreed"),
}


@dataclass(frozen=True, slots=True)
class TableState:
    """A game of chess so far."""

    position: Position
    # The positions since the last capture or pawn move: no earlier one can come again. With this
    # at hand, a move late in a long game costs no more than the first.
    seen: tuple[str, ...]
    sheet: str = ""  # The moves so far in SAN, with spaces between.
    ending: Ending | None = None


def _repeatable(position: Position) -> str:
    """The FEN without its counters: pieces, side to move, castling and en passant."""
    return position.fen.rsplit(" ", 2)[0]


def _ending(board: chess.Board, position: Position, repeats: int) -> Ending | None:
    if position.check and not position.legal:
        if board.turn == chess.BLACK:
            return Ending("1-0", "chessnuts.white_won")
        return Ending("0-1", "chessnuts.black_won")
    draws = {
        "chessnuts.stalemate": not position.legal,
        "chessnuts.insufficient_material": board.is_insufficient_material(),
        "chessnuts.threefold_repetition": repeats >= 3,
        "chessnuts.fifty_moves": board.halfmove_clock >= 100,
    }
    return next((Ending("1/2-1/2", key) for key, drawn in draws.items() if drawn), None)


@dataclass(frozen=True, kw_only=True)
class Table(Game[TableState]):
    """The game: ordinary chess, in which one run holds the moves of both sides."""

    concessions: tuple[str, ...] = ()  # Those of `CONCESSIONS` that this version accepts.

    def deal(self, dice: Dice) -> TableState:
        position = Position.of(chess.Board())
        return TableState(position, (_repeatable(position),))

    def play(self, state: TableState, move: str) -> TableState:
        if move in self.concessions and not state.ending:
            position = state.position._replace(legal=())
            return replace(state, position=position, ending=CONCESSIONS[move])
        parsed = state.position.allow(move)
        board = state.position.board()
        sheet = f"{state.sheet} {board.san_and_push(parsed)}".lstrip()
        position = Position.of(board)
        seen = (*(state.seen if board.halfmove_clock else ()), _repeatable(position))
        ending = _ending(board, position, seen.count(seen[-1]))
        return TableState(position._replace(legal=()) if ending else position, seen, sheet, ending)

    def legal(self, state: TableState) -> list[str]:
        return list(state.position.legal)

    def score(self, state: TableState) -> int:
        return 0

    def over(self, state: TableState) -> bool:
        return state.ending is not None

    def view(self, state: TableState) -> Json:
        return {
            **state.position.view(),
            "sheet": state.sheet,
            "ending": state.ending and state.ending.view(),
        }

    def outcome(self, state: TableState) -> Outcome:
        if state.ending:
            return Outcome(WORDS(state.ending.key), won=state.ending.result != "1/2-1/2")
        return Outcome(WORDS("chessnuts.unfinished"), won=False)

    def tables(self) -> Json:
        return {"concessions": list(self.concessions)} if self.concessions else {}
