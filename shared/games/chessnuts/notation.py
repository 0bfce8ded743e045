"""Reading a position and its moves as people write them."""

import re
from typing import Literal, NamedTuple

import chess

FirstMove = Literal["solver", "opponent"]

FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", "♙♟")
COMMENT = re.compile(r"\{[^}]*\}|;.*\n")
VARIATION = re.compile(r"\([^()]*\)")
# Results, move numbers, numeric annotations, and the marks of a move's or a position's worth.
NOT_A_MOVE = re.compile(
    r"(?<!\S)(?:1-0|0-1|1/2-1/2|½-½|\*|mate|[-+=/±∓⩲⩱∞]{1,3})(?<!--)(?!\S)"
    r"|(?<![^\s,])\d+\s*[.…)]+|\$\d+|e\.p\.|[!?+#,;…]|\.{2,}"
)


class BadPuzzle(ValueError):
    """A puzzle cannot be played. The message says why."""


class Line(NamedTuple):
    """Legal moves from a position, in their one spelling."""

    fen: str
    moves: tuple[str, ...]  # In UCI.
    ends_in_mate: bool


def main_line(text: str) -> list[str]:
    """The moves of `text`, without its comments, variations, numbers and annotations.

    Whatever is not understood stays, to be refused as a move. python-chess's PGN reader would
    pass over it, and so read the German knight's move Sf3 as the pawn's move f3.
    """
    text = COMMENT.sub(" ", text.translate(FIGURINES))
    while (shorter := VARIATION.sub(" ", text)) != text:
        text = shorter
    return NOT_A_MOVE.sub(" ", text).split()


def play_through(fen: str, moves: list[str]) -> Line:
    """Reads moves in UCI or SAN. Raises `BadPuzzle`."""
    board = _position(fen)
    start = board.fen()
    for number, text in enumerate(moves, 1):
        move = _move(board, text)
        if not move:
            raise BadPuzzle(
                f"move {number}, {text[:12]!r}, is not a legal move for {_side(board)} "
                "in UCI or in English SAN"
            )
        board.push(move)
    return Line(start, tuple(move.uci() for move in board.move_stack), board.is_checkmate())


def in_words(fen: str, moves: tuple[str, ...]) -> list[str]:
    """Each move as a clause, such as "White plays Ra8 mate"."""
    board = chess.Board(fen)
    clauses = []
    for move in moves:
        side, san = _side(board), board.san_and_push(chess.Move.from_uci(move))
        clauses.append(f"{side} plays {san.replace('#', ' mate')}")
    return clauses


def _side(board: chess.Board) -> str:
    return chess.COLOR_NAMES[board.turn].title()


def _move(board: chess.Board, text: str) -> chess.Move | None:
    # A spreadsheet may have put UCI in capitals, but B1c3 is a bishop's move before it is b1c3.
    readings = [(board.parse_uci, text.lower()), (board.parse_san, text)]
    for parse, spelling in readings if text.islower() else readings[::-1]:
        try:
            return parse(spelling)
        except ValueError:
            continue
    return None


def _position(fen: str) -> chess.Board:
    if len(fen.split()) < 4:
        raise BadPuzzle(f"the FEN {fen[:20]!r} lacks the side to move, castling or en passant")
    try:
        board = chess.Board(fen)
    except ValueError as error:
        raise BadPuzzle(f"the FEN cannot be read: {str(error)[:160]}") from None
    if status := board.status():
        faults = ", ".join(str(fault.name).lower().replace("_", " ") for fault in status)
        raise BadPuzzle(f"the FEN is not a possible position: {faults}")
    return board
