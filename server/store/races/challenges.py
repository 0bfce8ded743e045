"""Each challenger's first attempt on a run. The run's player is the `sender` of its link."""

from typing import NamedTuple

from server.rooms.rules.result import Result
from server.store.db.database import Tx
from server.store.races import labels
from shared.ranking import merit

RUNS_SEARCHED = 200  # A challenger's latest, for an earlier run on the same deal.
RECEIVED_A_PAGE = 10
ERASED_A_STEP = 500

# Bans, erasures and void races are left out as the rows are read, so each takes effect at once.
_FROM = """challenges JOIN players ON players.id = challenges.player
    JOIN races AS tried ON tried.id = attempt"""
_LISTED = "head_start = 0 AND banned = 0 AND erased = 0 AND players.program = 0 AND tried.void = 0"
_OF_RUN = f"challenges.race = ? AND sender = ? AND {_LISTED}"

# In an unlisted race, whoever was in it keeps the name in its record, which may be generated.
_NAMED = f"""JOIN races ON races.id = challenges.race
    LEFT JOIN runs ON runs.race = races.id AND runs.player = players.id AND races.unlisted = 1
    {labels.JOIN}"""
_SENDERS_RUN = "JOIN runs AS sent ON sent.race = challenges.race AND sent.player = sender"
_COLUMNS = f"""players.id, COALESCE({labels.NAME}, players.name), challenges.score, challenges.ms,
    attempt, tried.at, practised, races.id, races.game, sent.score, sent.ms"""
_SELECT = f"SELECT {_COLUMNS} FROM {_FROM} {_NAMED} {_SENDERS_RUN}"


class Attempt(NamedTuple):
    """A first attempt, which is the race `race`, and the run that it was made on."""

    player: str
    name: str
    score: int
    ms: int
    race: str
    at: int
    practised: int  # Whether they had played the deal before, by another way than this link.
    sent_race: str
    game: str
    sent_score: int
    sent_ms: int

    @property
    def beat(self) -> bool:
        return merit(self.score, self.ms) < merit(self.sent_score, self.sent_ms)


class Table(NamedTuple):
    """One page of a run's attempts, and one player's own. Each comes behind its rank."""

    rows: list[tuple[int, Attempt]]
    more: bool
    own: tuple[int, Attempt] | None


async def note(tx: Tx, result: Result) -> None:
    """Enter a challenge that has just been stored, unless its player had opened one before it.

    One that was abandoned ends like any race. One with a head start is kept but not listed, so it
    is no way to practise.
    """
    if (of := result.challenged) is None:
        return
    run = await tx.one(
        "SELECT player, number, score, ms FROM runs WHERE race = ? AND bot = 0 AND player <> ?",
        *(result.race, of.player),
    )
    if run is None or await tx.value("SELECT erased FROM players WHERE id = ?", of.player):
        return
    practised = await _has_played_deal(tx, run[0], result.race, of.race)
    await tx.insert(
        """challenges (player, number, score, ms,
            race, sender, opened_at, head_start, attempt, practised)""",
        [(*run, of.race, of.player, of.opened_at, of.head_start, result.race, int(practised))],
        # An earlier attempt finishes later if its node was down meanwhile.
        """ON CONFLICT (player, race, sender) DO UPDATE SET number = excluded.number,
            score = excluded.score, ms = excluded.ms, opened_at = excluded.opened_at,
            head_start = excluded.head_start, attempt = excluded.attempt,
            practised = challenges.practised
        WHERE excluded.opened_at < challenges.opened_at""",
    )


async def _has_played_deal(tx: Tx, player: str, attempt: str, race: str) -> bool:
    if await tx.run("SELECT 1 FROM runs WHERE race = ? AND player = ?", race, player):
        return True
    found = await tx.run(
        """SELECT 1 FROM (
            SELECT race FROM runs WHERE player = ? ORDER BY number DESC LIMIT ?
        ) AS latest JOIN races ON races.id = latest.race WHERE races.id <> ?
        AND (game, seed) = (SELECT game, seed FROM races WHERE id = ?) LIMIT 1""",
        *(player, RUNS_SEARCHED, attempt, attempt),
    )
    return bool(found)


async def table(
    tx: Tx, race: str, sender: str, player: str | None, limit: int, offset: int
) -> Table:
    """The best first."""
    order = "ORDER BY challenges.score DESC, challenges.ms, challenges.number"
    query = f"{_SELECT} WHERE {_OF_RUN} {order} LIMIT ? OFFSET ?"
    found = [Attempt._make(row) for row in await tx.run(query, race, sender, limit + 1, offset)]
    # A tie may reach back to the page before, so the first rank is looked up.
    ranks = {(each.score, each.ms): await _rank_of(tx, race, sender, each) for each in found[:1]}
    rows = [
        (ranks.setdefault((each.score, each.ms), position), each)
        for position, each in enumerate(found[:limit], offset + 1)
    ]
    own = await _place_of(tx, race, sender, player) if player else None
    return Table(rows, len(found) > limit, own)


async def _place_of(tx: Tx, race: str, sender: str, player: str) -> tuple[int, Attempt] | None:
    row = await tx.one(f"{_SELECT} WHERE {_OF_RUN} AND challenges.player = ?", race, sender, player)
    if row is None:
        return None
    own = Attempt._make(row)
    return await _rank_of(tx, race, sender, own), own


async def _rank_of(tx: Tx, race: str, sender: str, attempt: Attempt) -> int:
    better = await tx.value(
        f"SELECT COUNT(*) FROM {_FROM} WHERE {_OF_RUN} AND score >= ? AND (score > ? OR ms < ?)",
        *(race, sender, attempt.score, attempt.score, attempt.ms),
    )
    return int(better) + 1


async def received(tx: Tx, sender: str, offset: int) -> tuple[list[Attempt], bool]:
    """A page of the attempts on a player's runs, newest first, and whether there are more."""
    rows = await tx.run(
        f"""{_SELECT} WHERE sender = ? AND {_LISTED}
        ORDER BY challenges.number DESC LIMIT ? OFFSET ?""",
        *(sender, RECEIVED_A_PAGE + 1, offset),
    )
    return [Attempt._make(row) for row in rows[:RECEIVED_A_PAGE]], len(rows) > RECEIVED_A_PAGE


async def erase_some(tx: Tx, player: str) -> bool:
    """Delete attempts by an erased player, and on their runs. Returns whether more may be left."""
    for column in ("player", "sender"):
        deleted = await tx.run(
            f"""DELETE FROM challenges WHERE (player, race, sender) IN (
                SELECT player, race, sender FROM challenges WHERE {column} = ? LIMIT ?
            ) RETURNING 1""",
            *(player, ERASED_A_STEP),
        )
        if len(deleted) == ERASED_A_STEP:
            return True
    return False
