"""What the worker processes do."""

import gzip
import io
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import segno
from pydantic_core import to_json

from shared.bots import Script, bot_script
from shared.debrief import debrief
from shared.record import Record, frames, position
from shared.registry import Registry
from shared.run import Deal, Run

WORTH_LEAVING_OUT = 32  # Characters.

_games = Registry([])  # A worker's own; it is handed the server's as it starts.


class Zipped(NamedTuple):
    """A body in gzip, and its size without. The server never holds a replay in any other form."""

    data: bytes
    size: int


def use_games(games: Registry) -> None:
    global _games
    _games = games


def zipped(how: Callable[[Record], bytes], record: Record) -> Zipped:
    body = how(record)
    return Zipped(gzip.compress(body, 6, mtime=0), len(body))


def lesson(game: str, version: str, moves: tuple[str, ...]) -> bytes:
    deal = Deal(_games.find(game, version), "lesson")
    return to_json(position(Run(deal, [(0, move) for move in moves])))


def qr_code(url: str) -> bytes:
    svg = io.BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return svg.getvalue()


def replay(record: Record) -> bytes:
    deal = Deal(_games.find(record.game, record.version), record.seed)
    return to_json({"frames": frames(deal, record.runs[0].moves)})


def compact_replay(record: Record) -> bytes:
    """As `replay`, but a text that only grows, such as a score sheet, is not sent again whole."""
    deal = Deal(_games.find(record.game, record.version), record.seed)
    seen = frames(deal, record.runs[0].moves)
    for before, frame in reversed(list(pairwise(seen))):
        appended = {
            field: text[len(earlier) :]
            for field, text in frame["view"].items()
            if isinstance(text, str)
            and isinstance(earlier := before["view"].get(field), str)
            and len(earlier) >= WORTH_LEAVING_OUT
            and text.startswith(earlier)
        }
        if appended:
            frame["appended"] = appended
            frame["view"] = {
                key: part for key, part in frame["view"].items() if key not in appended
            }
    return to_json({"frames": seen})


def review(record: Record) -> bytes:
    game = _games.find(record.game, record.version)
    deal = Deal(game, record.seed)
    perfect = [(0, move) for move in game.solution(deal.start())]
    return to_json(
        {
            "n": len(record.runs[0].moves),
            "mistakes": debrief(game, record.seed, record.runs[0].moves),
            "solution": frames(deal, perfect) if perfect else [],
        }
    )


def early_review(record: Record) -> bytes:
    """For a deal that others can still play: the perfect run would give it away."""
    moves = record.runs[0].moves
    mistakes = debrief(_games.find(record.game, record.version), record.seed, moves)
    return to_json({"n": len(moves), "mistakes": mistakes, "solution": [], "secret": True})


def think(game: str, version: str, seed: str, level: int, label: str, seconds: int) -> Script:
    return bot_script(_games.find(game, version), seed, level, label, seconds)
