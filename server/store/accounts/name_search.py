"""Finding players by the start of any word of their name, through an index.

It has only those who have been on a public leaderboard, so nobody finds an unlisted class in it.
"""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from server.store import jobs
from server.store.db.database import Tx, chunks, marks
from server.store.races.verdicts import JudgedRun

JOB = "index_names"  # The schema adds it. Its state is the last player that it has looked at.
PLAYERS_A_STEP = 200
MOST_FOUND = 20
WORDS_A_NAME = 4
_DIGITS = [f"{byte:03}" for byte in range(256)]


class Found(NamedTuple):
    """A player whose name matches."""

    player: str
    name: str
    program: bool


def searchable(name: str) -> str:
    """Without case and accents. Python does this, since SQLite knows ASCII letters only."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    if letters.isascii():
        return letters
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _key(words: Sequence[str]) -> str:
    """In digits, which every collation of PostgreSQL sorts alike, so that a prefix is a range."""
    return " ".join(words).encode(errors="replace").decode("latin-1").translate(_DIGITS)[:300]


async def find(tx: Tx, text: str) -> tuple[list[Found], bool]:
    """The first matches, whole words before longer ones, and whether there are more."""
    key, most = _key(searchable(text).split()), MOST_FOUND * WORDS_A_NAME + 1
    if not key:
        return [], False
    rows = await tx.run(
        """SELECT player, name, program FROM (
            SELECT player, ending FROM name_endings WHERE ending >= ? AND ending < ?
            ORDER BY ending, player LIMIT ?
        ) AS matches JOIN players ON id = player ORDER BY ending, player""",
        *(key, f"{key}9", most),
    )
    found = list(dict.fromkeys(Found(player, name, bool(flag)) for player, name, flag in rows))
    return found[:MOST_FOUND], len(found) > MOST_FOUND


async def enter_runs(tx: Tx, runs: Sequence[JudgedRun]) -> None:
    await _enter(tx, list({run.player for run in runs if run.verdict.periods}))


async def follow_rename(tx: Tx, player: str) -> None:
    if await withdraw(tx, player):
        await _enter(tx, [player])


async def withdraw(tx: Tx, player: str) -> bool:
    """Returns whether they could be found."""
    return bool(await tx.run("DELETE FROM name_endings WHERE player = ? RETURNING 1", player))


async def step(tx: Tx, due: jobs.Due) -> jobs.Again | None:
    """Enter the players of format 1."""
    rows = await tx.run(
        """SELECT id, EXISTS (SELECT 1 FROM bests WHERE player = id) FROM players
        WHERE id > ? ORDER BY id LIMIT ?""",
        *(due.state, PLAYERS_A_STEP),
    )
    await _enter(tx, [player for player, listed in rows if listed])
    return jobs.Again(rows[-1][0]) if len(rows) == PLAYERS_A_STEP else None


async def _enter(tx: Tx, players: Sequence[str]) -> None:
    for some in chunks(players):
        missing = await tx.run(
            f"""SELECT id, name FROM players WHERE id IN {marks(some)}
            AND NOT EXISTS (SELECT 1 FROM name_endings WHERE player = id)""",
            *some,
        )
        rows = [(player, key) for player, name in missing for key in _endings(name)]
        await tx.insert("name_endings (player, ending)", rows)


def _endings(name: str) -> set[str]:
    words = searchable(name).split()
    return {_key(words[start:]) for start in range(WORDS_A_NAME)[: len(words) or 1]}
