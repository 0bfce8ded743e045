"""Turns messages into frames, and builds the parts that several of them share."""

from collections.abc import Mapping

from pydantic_core import to_json

from server import metrics
from server.json_bytes import plain_to_json
from server.protocol.errors import Refusal
from server.protocol.inbound import Move, Ordered
from server.protocol.outbound import Error, Outbound, Outcome, SeriesRow, Unranked
from shared.ranking import Tally, series_ranks
from shared.text import Text


def encode(message: Outbound, request_id: str | None = None) -> bytes:
    whole = message if request_id is None else {**message, "id": request_id}
    try:
        return plain_to_json(whole)
    except TypeError:  # An outside game's view may hold a key or a type that only pydantic knows.
        return to_json(whole)


def outcome(text: Text) -> Outcome:
    return {"outcome": text.english, "outcome_key": text.key, "outcome_params": text.params}


def unranked(why: Text | None) -> Unranked:
    if why is None:
        return {"unranked": None, "unranked_key": None, "unranked_params": None}
    return {"unranked": why.english, "unranked_key": why.key, "unranked_params": why.params}


def series(tallies: Mapping[str, Tally], gained: Mapping[str, int]) -> list[SeriesRow]:
    """The best first. Both arguments are by player."""
    ranks = series_ranks(tally.points for tally in tallies.values())
    rows: list[SeriesRow] = [
        {
            "rank": rank,
            "player": player,
            "name": tally.name,
            "program": tally.program,
            "wins": tally.wins,
            "points": tally.points,
            "gained": gained.get(player, 0),
        }
        for rank, (player, tally) in zip(ranks, tallies.items(), strict=True)
    ]
    return sorted(rows, key=lambda row: row["rank"])


def left(why: Text) -> bytes:
    return encode({"type": "left", "message": why.english, "reason": why.key, "params": why.params})


def error(refusal: Refusal, about: Ordered | None = None, request_id: str | None = None) -> bytes:
    """`request_id` is for a message that was not read, and so cannot be given as `about`."""
    metrics.REFUSALS.labels(refusal.code).inc()
    message: Error = {
        "type": "error",
        "code": refusal.code,
        "about": about.type if about else None,
        "message": refusal.text.english,
        "reason": refusal.text.key,
        "params": refusal.text.params,
    }
    if isinstance(about, Move):
        message["n"] = about.n
    if refusal.paused:
        message["paused"] = True
    return encode(message, about.id if about else request_id)
