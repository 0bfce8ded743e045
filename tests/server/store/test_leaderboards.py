import random
from datetime import date

import pytest

from server.clock import DAY, day_of
from server.store.rankings import leaderboards
from server.text import words
from tests.server.store.results import GAME, join, listed, store_race
from tests.support.clock import NOON


async def test_every_page_and_own_rank_agree_with_counting(db):
    luck, everyone, best = random.Random(7), [f"p{n}" for n in range(40)], {}
    await join(db, *everyone)
    for _ in range(25):
        marks = {p: (luck.randrange(6) * 10, luck.randrange(3)) for p in luck.sample(everyone, 6)}
        await store_race(db, marks)
        for player, (score, ms) in marks.items():
            best[player] = min(best.get(player, (1, 0)), (-score, ms))
    expected = {p: 1 + sum(other < mark for other in best.values()) for p, mark in best.items()}
    assert len(set(expected.values())) < len(expected), "The sample has ties."

    pages = [await db.read(leaderboards.page, "game/all", None, 7, at) for at in range(0, 49, 7)]
    rows = [row for page in pages for row in page.places]
    assert {row.player: row.rank for row in rows} == expected
    assert [row.rank for row in rows] == sorted(expected.values())
    assert {page.total for page in pages} == {len(best)}
    for row in rows:
        assert await db.read(leaderboards.place_of, "game/all", row.player) == row


async def test_a_full_tie_shares_a_rank_and_time_breaks_any_other(db):
    await join(db, "a", "b", "c")
    await store_race(db, {"a": (50, 9), "b": (50, 7), "c": (50, 7)})
    assert await listed(db) == [(1, "b", 50), (1, "c", 50), (3, "a", 50)]


async def test_a_week_is_iso_and_utc(db):
    await join(db, "a")
    monday = NOON - 2 * DAY - DAY // 2
    await store_race(db, {"a": (90, 1)}, at=monday - 1)
    await store_race(db, {"a": (10, 1)}, at=monday)
    assert await listed(db, "week", day_of(NOON)) == [(1, "a", 10)]
    assert await listed(db, "week", day_of(monday - 1)) == [(1, "a", 90)]
    assert await listed(db) == [(1, "a", 90)]
    new_year = [
        leaderboards.key_of(GAME, "week", day) for day in (date(2026, 12, 31), date(2027, 1, 3))
    ]
    assert new_year == ["game/week/2026-53"] * 2


async def test_dailies_bots_and_unranked_runs_stay_off_the_other_leaderboards(db):
    await join(db, "a", "b")
    await store_race(db, {"a": (70, 1)}, day="2027-03-10")
    await store_race(db, {"a": (80, 1), "b": (60, 1)}, unranked=words("unranked.chosen_seed"))
    assert await listed(db, "rating") == []
    await store_race(db, {"b": (10, 1), "bot-1": (99, 1)})
    assert await listed(db, "daily", day_of(NOON)) == [(1, "a", 70)]
    assert await listed(db) == [(1, "b", 10)]


@pytest.mark.parametrize(
    "scores", [(0, 95, 120, 1200), (-1, 0, 1, 119), (-1205, -3, 40, 7), (-50, -50, -41, -7)]
)
async def test_the_histogram_counts_each_player_once_in_their_range(db, scores):
    await join(db, *"abcd")
    await store_race(db, {"d": (-5000, 1)})
    await store_race(db, {player: (score, 1) for player, score in zip("abcd", scores, strict=True)})
    bars = await db.read(leaderboards.histogram, "game/all")
    assert len(bars) <= 12
    for bar in bars:
        assert bar.players == sum(bar.low <= score <= bar.high for score in scores)
    assert sum(bar.players for bar in bars) == 4


async def test_a_players_position_finds_their_row_in_a_large_tie(db):
    everyone = [f"p{n:02}" for n in range(40)]
    await join(db, *everyone)
    await store_race(db, {player: (n // 35, 1) for n, player in enumerate(everyone)})
    for player in everyone[::3]:
        position = (await db.read(leaderboards.page, "game/all", player, 1, 0)).position
        (place,) = (await db.read(leaderboards.page, "game/all", None, 1, position)).places
        assert place.player == player
