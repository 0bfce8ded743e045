"""A chess position as a plain value: all that a move or a view needs to know, worked out once."""

from functools import lru_cache
from sys import intern
from typing import NamedTuple

import chess

from shared.game import IllegalMove, Json
from shared.games.chessnuts.words import WORDS
from shared.text import Text

# A room's racers meet the same positions, and python-chess is slow to work each one out.
_CACHE_SIZE = 4096


class Position(NamedTuple):
    """An immutable chess position with its legal moves."""

    fen: str
    legal: tuple[str, ...]
    check: str | None  # The square of a king in check.
    last: str | None  # The move that led here.

    @classmethod
    def of(cls, board: chess.Board) -> "Position":
        king = board.king(board.turn)
        return cls(
            board.fen(),
            # Sorted, so that a bot's choice does not hang on the library's order.
            tuple(sorted(intern(move.uci()) for move in board.generate_legal_moves())),
            chess.square_name(king) if king is not None and board.is_check() else None,
            board.peek().uci() if board.move_stack else None,
        )

    def board(self) -> chess.Board:
        return chess.Board(self.fen)

    def allow(self, move: str) -> chess.Move:
        """`move`, parsed. Raises `IllegalMove`."""
        if move not in self.legal:
            raise IllegalMove(self._refusal(move))
        return chess.Move.from_uci(move)

    def view(self) -> Json:
        return {"fen": self.fen, "legal": list(self.legal), "check": self.check, "last": self.last}

    def _refusal(self, move: str) -> Text:
        if not self.legal:
            return WORDS("chessnuts.game_over")
        if move[:2] not in chess.SQUARE_NAMES or move[2:4] not in chess.SQUARE_NAMES or move[5:]:
            return WORDS("chessnuts.not_a_move")
        if move[:4] + "q" in self.legal:
            return WORDS("chessnuts.choose_promotion", move=move[:4] + "q")
        if move[:4] in self.legal:
            return WORDS("chessnuts.no_promotion")
        board = self.board()
        origin, target = chess.parse_square(move[:2]), chess.parse_square(move[2:4])
        piece = board.piece_at(origin)
        if not piece or piece.color != board.turn:
            return WORDS(f"chessnuts.no_{chess.COLOR_NAMES[board.turn]}_piece", square=move[:2])
        if any(board.generate_pseudo_legal_moves(1 << origin, 1 << target)):
            return WORDS("chessnuts.king_in_check")
        name = chess.piece_name(piece.piece_type)
        return WORDS(f"chessnuts.{name}_cannot_go", origin=move[:2], target=move[2:4])


@lru_cache(_CACHE_SIZE)
def position_after(fen: str, *moves: str) -> Position:
    board = chess.Board(fen)
    for move in moves:
        board.push(chess.Move.from_uci(move))
    return Position.of(board)


@lru_cache(_CACHE_SIZE)
def san_of(fen: str, move: str) -> str:
    return chess.Board(fen).san(chess.Move.from_uci(move))
