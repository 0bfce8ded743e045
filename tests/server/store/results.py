"""Finished races to store, made of plain numbers."""

import secrets

from server.rooms.rules.result import Result, Standing
from server.store import leaderboards, players, results
from shared.ranking import ranks
from tests.support.clock import NOON

GAME = leaderboards.GameVersion("game", "1")


async def join(db, *ids):
    async def create_all(tx):
        for player in ids:
            await players.create(tx, players.Player(player, player.title()), f"token-{player}", 0)

    await db.write(create_all)


async def store_race(db, marks, *, at=NOON, day=None, unranked=None, seed="seed", game="game"):
    """`marks` has each player's score and time. Returns the race's id."""
    places = ranks(list(marks.values()))
    standings = sorted(
        Standing(
            *(rank, seat, player, player.title(), player.startswith("bot"), score, ms),
            *("Done", score >= 100, "A bot." if player.startswith("bot") else unranked),
            [(ms, "a1")],
        )
        for seat, (rank, (player, (score, ms))) in enumerate(
            zip(places, marks.items(), strict=True)
        )
    )
    race = secrets.token_hex(6)
    kind = "daily" if day else "private"
    await db.write(
        results.finish, Result(race, game, "1", seed, kind, "s", at, 180, day, standings)
    )
    return race


async def listed(db, kind="all", day=None):
    page = await db.read(leaderboards.page, leaderboards.key_of(GAME, kind, day), None, 200, 0)
    assert page.total == len(page.places)
    return [(place.rank, place.player, place.score) for place in page.places]
