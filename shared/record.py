"""A finished race as anyone can check it: the seed, and every move with its time."""

import json
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from shared.game import IllegalMove, Json
from shared.ranking import ranks
from shared.registry import Registry
from shared.run import Deal, Run, TimedMove, commitment
from shared.text import Params, Text
from shared.validation import explain

FORMAT = 1
MAX_RECORD_BYTES = 32 * 2**20

_OMITTED_IF_NONE = Field(exclude_if=lambda value: value is None)


class NotARecord(ValueError):
    """The text cannot be checked at all."""


class Broken(ValueError):
    """Playing the record again contradicts one of its claims."""


class RecordedRun(BaseModel):
    """What a record claims of one racer. The first release wrote no keys and no params."""

    player: str
    name: str
    score: int
    moves: list[TimedMove]
    rank: int | None = None
    bot: bool = False  # No person made these moves.
    program: Annotated[bool, Field(exclude_if=lambda declared: not declared)] = False
    outcome: str | None = None
    outcome_key: Annotated[str | None, _OMITTED_IF_NONE] = None
    outcome_params: Annotated[Params | None, _OMITTED_IF_NONE] = None
    unranked: str | None = None
    unranked_key: Annotated[str | None, _OMITTED_IF_NONE] = None
    unranked_params: Annotated[Params | None, _OMITTED_IF_NONE] = None


class Record(BaseModel):
    """One race, as it is downloaded and as `verify` reads it."""

    model_config = ConfigDict(hide_input_in_errors=True)

    format: int
    race: str
    game: str
    version: str
    seed: str
    commitment: str
    kind: str | None = None
    at: int | None = None
    seconds: int | None = None
    runs: Annotated[list[RecordedRun], Field(min_length=1, max_length=1000)]

    @field_validator("format")
    @classmethod
    def _known(cls, number: int) -> int:
        if number != FORMAT:
            raise ValueError(f"this release reads format {FORMAT}; a newer one may read that")
        return number


def read_record(data: bytes) -> Record:
    if len(data) > MAX_RECORD_BYTES:
        raise NotARecord(f"It is larger than {MAX_RECORD_BYTES >> 20} MB.")
    # A shell's redirection on Windows saves UTF-16, and its editors add a byte-order mark.
    encoding = json.detect_encoding(data)
    try:
        return Record.model_validate_json(data.decode(encoding), strict=True)
    except UnicodeDecodeError:
        raise NotARecord("It is not UTF-8 text.") from None
    except ValidationError as error:
        raise NotARecord(explain(error)) from None


def verify(record: Record, games: Registry) -> None:
    """Play every run again. Raises `UnknownGame`, or `Broken` with the first thing that fails."""
    deal = Deal(games.find(record.game, record.version), record.seed)
    if commitment(record.seed) != record.commitment:
        raise Broken("The seed is not the one that the commitment was made to.")
    if len({claim.player for claim in record.runs}) < len(record.runs):
        raise Broken("A player has two runs.")
    runs = [_replay(deal, claim, record.seconds) for claim in record.runs]
    for claim, run in zip(record.runs, runs, strict=True):
        _check_outcome(claim, run.outcome().text, games, record.game)
    for claim, rank in zip(record.runs, ranks([(r.score, r.ms) for r in runs]), strict=True):
        if claim.rank not in (None, rank):
            raise Broken(f"{claim.name!r} is given rank {claim.rank}, but came {rank}.")


def _replay(deal: Deal, claim: RecordedRun, seconds: int | None) -> Run:
    run = Run(deal)
    for number, (ms, move) in enumerate(claim.moves, 1):
        which = f"Move {number} of {claim.name!r}"
        if ms < run.ms:
            raise Broken(f"{which} goes back in time, to {ms} ms.")
        if seconds is not None and ms >= seconds * 1000:
            raise Broken(f"{which} comes at {ms} ms, after the time was up.")
        try:
            run.play(move, ms)
        except IllegalMove as illegal:
            raise Broken(f"{which} is illegal. {illegal}") from None
    if run.score != claim.score:
        raise Broken(f"{claim.name!r} is given {claim.score} points, but scores {run.score}.")
    return run


def _check_outcome(claim: RecordedRun, actual: Text, games: Registry, game_id: str) -> None:
    """Keys and values are compared rather than sentences, which a later release may reword."""
    whose = f"The outcome of {claim.name!r}"
    if claim.outcome_key not in (None, actual.key):
        raise Broken(f"{whose} should have the key {actual.key!r}.")
    if claim.outcome_params not in (None, actual.params):
        raise Broken(f"{whose} should have the params {json.dumps(actual.params)}.")
    if claim.outcome_key is not None or claim.outcome is None:
        return
    if actual.english != claim.outcome and actual != games.text_of_sentence(game_id, claim.outcome):
        raise Broken(f"{whose} should read {actual.english!r}.")


def position(run: Run) -> Json:
    """Where a run stands, as the player may see it."""
    return {"n": len(run.moves), "score": run.score, "done": run.done, "view": run.view()}


def frames(deal: Deal, moves: Iterable[TimedMove]) -> list[Json]:
    """What the player saw at the start and after each move."""
    run = Run(deal)
    seen = [{"ms": 0, "move": None, **position(run)}]
    for ms, move in moves:
        run.play(move, ms)
        seen.append({"ms": ms, "move": move, **position(run)})
    return seen
