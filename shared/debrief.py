"""The debrief: a game's rating of moves, held against a run."""

from heapq import nlargest
from typing import Any

from shared.game import AnyGame, Json
from shared.run import Deal, Run, TimedMove

MAX_MISTAKES = 3


def debrief(game: AnyGame, seed: str, moves: list[TimedMove]) -> list[Json]:
    """The moves that cost the most, costliest first, each with the position before it."""
    if not game.rates_moves:
        return []
    run = Run(Deal(game, seed))
    mistakes = []
    for n, (ms, played) in enumerate(moves):
        before, score = run.state, run.score
        run.play(played, ms)
        worth = game.rate(before)
        better = max(worth, key=worth.__getitem__)
        cost = round(worth[better] - worth[_as_listed(game, before, played, worth) or better])
        if cost > 0:
            facts = {"n": n, "ms": ms, "played": played, "better": better, "cost": cost}
            mistakes.append({**facts, "score": score, "view": game.view(before)})
    return nlargest(MAX_MISTAKES, mistakes, key=lambda mistake: mistake["cost"])


def _as_listed(game: AnyGame, state: Any, move: str, listed: dict[str, float]) -> str | None:
    """A game may accept several spellings of a move, but it rates only one, and no concession."""
    if move in listed:
        return move
    after = game.play(state, move)
    return next((spelling for spelling in listed if game.play(state, spelling) == after), None)
