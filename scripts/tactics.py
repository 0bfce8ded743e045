"""Finding tactics: play a loose game, try its blunders, keep those with one way to punish them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import chess

from scripts.stockfish import Line, Stockfish
from shared.dice import Dice

SCREEN_DEPTH, CHECK_DEPTH = 6, 11
WINNING, NOT_WINNING = 300, 150  # Centipawns. The gap keeps close calls out of the pack.
MAX_STEPS = 3
ALL = 256  # More lines than any position has moves.
OPENING_PLIES, GAME_PLIES = 14, 120
WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}

Scans = Iterator[tuple[chess.Board, list[Line]]]  # A game's positions, and lines for their moves.


class Tactic(NamedTuple):
    kind: str  # "mate2" mates in two moves; "win2" wins material in two; and see `is_gift`.
    fen: str  # Before the blunder.
    moves: list[str]  # The blunder, then the solution.


def after(board: chess.Board, moves: list[str]) -> chess.Board:
    board = board.copy(stack=False)
    for move in moves:
        board.push(chess.Move.from_uci(move))
    return board


def material(board: chess.Board, side: chess.Color) -> int:
    """How many pawns' worth `side` is ahead."""
    return sum(
        worth * (len(board.pieces(piece, side)) - len(board.pieces(piece, not side)))
        for piece, worth in WORTH.items()
    )


def worth_on(board: chess.Board, square: chess.Square) -> int:
    piece = board.piece_type_at(square)
    return WORTH.get(piece, 0) if piece else 0


def is_gift(board: chess.Board, answer: str) -> bool:
    """Whether a blind habit is sure of `answer`: always to check, or always to take the most."""
    habits = {
        move.uci(): (board.gives_check(move), worth_on(board, move.to_square))
        for move in board.legal_moves
    }
    check, taken = habits.pop(answer)
    return all((check, taken) > other for other in habits.values()) or all(
        (taken, check) > other[::-1] for other in habits.values()
    )


def is_won(start: chess.Board, board: chess.Board, line: list[str]) -> bool:
    """Whether the first move of `line` leaves the solver ahead of `start`, and for good."""
    side = board.turn
    kept = min(material(after(board, line[:plies]), side) for plies in (2, 4))
    return kept >= max(material(start, side), -1) + 2


def solve(engine: Stockfish, start: chess.Board, blunder: str, depth: int) -> Tactic | None:
    """The punishment of `blunder`, if it is short and each step has a single winning move."""
    moves = [blunder]
    for step in range(1, MAX_STEPS + 1):
        board = after(start, moves)
        if board.is_game_over():
            return None
        best, *others = engine.lines(board, count=2, depth=depth)
        if best.score < WINNING or best.mate > MAX_STEPS + 1 - step:
            return None
        if not others or others[0].score > NOT_WINNING:
            return None
        if best.mate != 1 and len(best.moves) < 2:
            return None
        if best.mate == 1 or (not best.mate and is_won(start, board, best.moves)):
            kind = f"mate{step}" if best.mate else f"win{step}"
            gift = step == 1 and is_gift(board, best.moves[0])
            return Tactic("gift" if gift else kind, start.fen(), [*moves, best.moves[0]])
        moves += best.moves[:2]
    return None


def likely_kinds(board: chess.Board, line: Line) -> list[str]:
    """What a blunder's line promises, before any more of the engine's time is spent on it."""
    if line.mate:
        return [f"mate{line.mate}"]
    blundered = after(board, line.moves[:1])
    solver = blundered.turn
    if material(after(board, line.moves[:2]), solver) >= material(board, solver) + 3:
        # A hanging piece is a gift, unless a greater one is there to tempt the solver.
        taken = worth_on(blundered, chess.parse_square(line.moves[1][2:4]))
        captures = blundered.generate_legal_captures()
        tempted = any(worth_on(blundered, move.to_square) > taken for move in captures)
        return ["win1" if tempted else "gift"]
    # A piece that walks into an attack can simply be taken, so nothing cleverer wins alone.
    walked_in = blundered.is_attacked_by(solver, blundered.peek().to_square)
    return [] if walked_in else ["win2", "win3"]


def caution(board: chess.Board, line: Line, leading: bool) -> int:
    """Low for moves that lead to tactics. The leader's king goes walking; the others close in."""
    move = chess.Move.from_uci(line.moves[0])
    taken = board.piece_type_at(move.to_square)
    if leading:
        return (taken == chess.QUEEN) - (move.from_square == board.king(board.turn))
    king = chess.msb(board.kings & board.occupied_co[not board.turn])
    before, now = (chess.square_distance(at, king) for at in (move.from_square, move.to_square))
    return now - before + WORTH[taken or chess.PAWN]


def play_on(board: chess.Board, lines: list[Line], lead: int, dice: Dice) -> None:
    """Plays a bold move among those that leave the mover about `lead` centipawns ahead."""
    aim = min(lines[0].score, lead)
    nearest = sorted(lines, key=lambda line: abs(line.score - aim))
    near = [line for line in nearest if abs(line.score - aim) <= 80 + abs(lead) // 8] or nearest[:1]
    bold = sorted(near, key=lambda line: caution(board, line, lead > 0))[:3]
    board.push_uci(dice.pick(bold, "move", board.ply()).moves[0])


def goes_on(board: chess.Board) -> bool:
    return board.ply() < GAME_PLIES and board.piece_count() > 8 and not board.is_game_over()


def level_game(engine: Stockfish, dice: Dice) -> Scans:
    """A game that stays level, in which a fork or a pin decides."""
    board = chess.Board()
    leader = dice.pick(chess.COLORS, "leader")
    while goes_on(board):
        opened = board.ply() >= OPENING_PLIES
        lines = engine.lines(board, count=ALL, depth=3 if opened else 1)
        if opened and lines[0].score >= -NOT_WINNING:
            yield board, lines
        play_on(board, lines, 60 if board.turn == leader else -60, dice)


def lopsided_game(engine: Stockfish, dice: Dice) -> Scans:
    """A game that one side leads by far, so that a mate is the other side's only way to win."""
    board = chess.Board()
    leader = dice.pick(chess.COLORS, "leader")
    lead = dice.pick([500, 700, 900], "lead")
    while goes_on(board) and (board.queens | board.rooks) & board.occupied_co[not leader]:
        leading = board.turn == leader
        lines = engine.lines(board, count=ALL, depth=2 if leading else 1)
        if leading and lines[0].score > 0 and lines[-1].mate:
            yield board, [line for line in engine.lines(board, count=ALL, depth=4) if line.mate]
        play_on(board, lines, lead if leading else -lead, dice)


def tactics(engine: Stockfish, game: int, wanted: Callable[[str], bool]) -> Iterator[Tactic]:
    """The wanted tactics of one numbered game. No two of them begin with the same move."""
    engine.forget()
    answers: set[str] = set()
    tried: set[tuple[str, str]] = set()
    # A level game takes several times as long as a lopsided one.
    scans = level_game if game % 4 == 0 else lopsided_game
    for board, lines in scans(engine, Dice(f"game {game}")):
        blunders = [line for line in lines if line.score <= -250 and len(line.moves) > 1]
        # Long mates are the rarest, so they get the first try.
        for line in sorted(blunders, key=lambda line: -line.mate):
            blunder, answer = line.moves[:2]
            if answer in answers or (blunder, answer) in tried:
                continue
            tried.add((blunder, answer))
            if not any(map(wanted, likely_kinds(board, line))):
                continue
            tactic = solve(engine, board, blunder, SCREEN_DEPTH)
            if tactic and wanted(tactic.kind):
                tactic = solve(engine, board, blunder, CHECK_DEPTH)
            if tactic and wanted(tactic.kind) and tactic.moves[1] not in answers:
                answers.add(tactic.moves[1])
                yield tactic
                break
