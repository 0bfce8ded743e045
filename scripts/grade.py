"""How hard a tactic is to see, as a rating. An estimate from its shape: nobody has sat these."""

import chess

from scripts.tactics import Tactic, after, worth_on

BASE = {
    "gift": 100,
    "mate1": 500,
    "win1": 600,
    "mate2": 950,
    "win2": 1000,
    "mate3": 1350,
    "win3": 1400,
}


def obscurity(board: chess.Board, move: chess.Move) -> int:
    """What hides one move: people look at checks and captures first, and forwards, and nearby."""
    forcing = [m for m in board.legal_moves if board.is_capture(m) or board.gives_check(m)]
    climb = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    offered = worth_on(board, move.from_square) - worth_on(board, move.to_square)
    can_be_taken = any(
        after(board, [move.uci()]).generate_legal_moves(to_mask=chess.BB_SQUARES[move.to_square])
    )
    return (
        20 * min(len(forcing), 10)
        + 10 * chess.square_distance(move.from_square, move.to_square)
        + 250 * (move not in forcing)
        + 250 * (can_be_taken and offered > 1)
        + 200 * (move.promotion not in (None, chess.QUEEN))
        + 70 * (climb < 0 if board.turn == chess.WHITE else climb > 0)
    )


def grade(tactic: Tactic) -> int:
    """The first move counts in full. Later ones count half: by then the idea has been seen."""
    start = chess.Board(tactic.fen)
    first, *later = (
        obscurity(after(start, tactic.moves[:ply]), chess.Move.from_uci(tactic.moves[ply]))
        for ply in range(1, len(tactic.moves), 2)
    )
    return BASE[tactic.kind] + 5 * start.piece_count() + first + sum(later) // 2
