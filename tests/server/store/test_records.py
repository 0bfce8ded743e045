from datetime import timedelta
from unittest.mock import patch

import pytest

from server.clock import DAY, MINUTE, day_of, end_of
from server.store.accounts import moderation, profiles, streaks
from server.store.races import labels, records
from server.store.rooms import journal
from server.text import words
from tests.server.store.results import GAMES, join, store_race
from tests.support.clock import NOON

TODAY = day_of(NOON)
CLOSED = end_of(TODAY) + 15 * MINUTE


async def begin_daily(db, player, day):
    room = journal.RoomRow(f"{player}{day}", f"{player}{day}", None, None, "{}")
    return await db.write(
        journal.open_room, room, "node", journal.Attempt(player, str(day), "game", "1")
    )


async def test_a_daily_is_secret_until_the_last_attempt_has_ended(db):
    await join(db, "a", "late")
    race = await store_race(db, {"a": (100, 1)}, day=str(TODAY))

    async def is_shown(now):
        in_history = (await db.read(profiles.profile, GAMES, "a", 0, now)).history[0].public
        in_recent = race in [
            row.race for row in await db.read(records.recent, GAMES, "game", True, now)
        ]
        try:
            readable = bool(await db.read(records.record, GAMES, race, now))
        except records.StillSecret:
            readable = False
        assert in_history == in_recent == readable
        return readable

    assert [await is_shown(now) for now in (NOON, CLOSED - 1, CLOSED)] == [False, False, True]
    await begin_daily(db, "late", TODAY)  # An outage has moved this one's deadline.
    assert not await is_shown(CLOSED + DAY)
    await store_race(db, {"late": (1, 1)}, day=str(TODAY))
    assert await is_shown(CLOSED + DAY)


@pytest.mark.parametrize("seed", ["", "nul \0 and 'quote' ?", "🜂 سلام"])
async def test_any_seed_comes_back_as_it_was(db, seed):
    await join(db, "a")
    race = await store_race(db, {"a": (1, 1)}, seed=seed)
    assert (await db.read(records.record, GAMES, race, NOON)).seed == seed


async def test_a_stored_reason_is_worded_when_it_is_read(db, monkeypatch):
    await join(db, "a")
    race = await store_race(db, {"a": (1, 1)}, unranked=words("unranked.too_fast", rate=77))
    monkeypatch.setitem(words.sentences, "unranked.too_fast", "Over {{rate}}.")
    (run,) = (await db.read(records.record, GAMES, race, NOON)).runs
    (past,) = (await db.read(profiles.profile, GAMES, "a", 0, NOON)).history
    expected = ("unranked.too_fast", {"rate": 77}, "Over 77.")
    assert (run.unranked_key, run.unranked_params, run.unranked) == past.unranked == expected


async def test_recent_games_are_peoples_newest_first(db):
    await join(db, "a", "b")
    await store_race(db, {"a": (100, 1), "bot-1": (200, 1)})
    await store_race(db, {"b": (5, 1)})
    await store_race(db, {"b": (100, 1)}, game="other")
    for only_wins, expected in ((False, ["b", "a"]), (True, ["a"])):
        rows = await db.read(records.recent, GAMES, "game", only_wins, NOON)
        assert [row.player for row in rows] == expected


async def test_recent_games_are_in_the_order_of_the_times_that_they_show(db):
    await join(db, "a", "b")
    await store_race(db, {"a": (1, 1)}, at=NOON)
    await store_race(db, {"b": (1, 1)}, at=NOON - MINUTE)
    rows = await db.read(records.recent, GAMES, "game", False, NOON)
    assert [row.at for row in rows] == [NOON, NOON - MINUTE]


async def test_a_streak_outlasts_today_and_breaks_at_a_gap(db):
    for ago in (1, 2, 4):
        assert await begin_daily(db, "a", TODAY - timedelta(ago))
    assert await db.read(streaks.streak, "a", NOON) == 2
    assert await db.read(streaks.streak, "a", NOON + DAY) == 0
    await begin_daily(db, "a", TODAY)
    assert await db.read(streaks.streak, "a", NOON) == 3


async def test_history_comes_in_pages(db, monkeypatch):
    monkeypatch.setattr(profiles, "HISTORY_PAGE", 2)
    await join(db, "a")
    for score in (10, 30, 20):
        await store_race(db, {"a": (score, 1), "bot-1": (25, 1)})
    pages = [await db.read(profiles.profile, GAMES, "a", offset, NOON) for offset in (0, 2)]
    shown = [[(run.score, run.rank, run.racers) for run in p.history] for p in pages]
    assert shown == [[(20, 2, 2), (30, 1, 2)], [(10, 2, 2)]]
    assert [page.more for page in pages] == [True, False]
    assert [(best.rank, best.score) for best in pages[0].bests.values()] == [(1, 30)]


async def test_a_history_of_many_dailies_takes_no_more_statements_than_one(db):
    async def read(tx):
        with patch.object(tx, "run", wraps=tx.run) as run:
            found = await profiles.profile(tx, GAMES, "a", 0, NOON)
        return run.call_count, [(each.public, *each.daily[1:]) for each in found.history]

    await join(db, "a", "b", "late")
    await store_race(db, {"a": (50, 1)}, day=str(TODAY - timedelta(4)))
    for_one, _ = await db.read(read)
    await begin_daily(db, "late", TODAY - timedelta(2))
    for ago, rival in ((3, (50, 1)), (2, (50, 0)), (1, (60, 9)), (0, (40, 1))):
        for marks in ({"a": (50, 1)}, {"b": rival}):
            await store_race(db, marks, day=str(TODAY - timedelta(ago)))
    places = [(False, 1, 2), (True, 2, 2), (False, 2, 2), (True, 1, 2), (True, 1, 1)]
    assert await db.read(read) == (for_one, places)


async def test_a_series_has_the_same_leaders_in_a_list_as_on_its_page(db):
    await join(db, "a", "b", "c", "gone")
    await store_race(db, {"gone": (9, 1), "a": (8, 1), "bot-1": (7, 1), "b": (6, 1), "c": (5, 1)})
    await store_race(db, {"gone": (9, 1), "bot-1": (8, 1), "a": (1, 1)})
    await store_race(db, {"a": (9, 1), "b": (1, 1)})
    await db.write(labels.put, "s", {"a": "Desk 1"})
    await db.write(moderation.erase, "gone")
    on_page = records.tallies(await db.read(records.series, "s"))[:3]
    assert await db.read(records.leaders, "s", 3) == [
        (player, tally.name, tally.program, tally.points) for player, tally in on_page
    ]
    assert [tally.name for _, tally in on_page] == ["Desk 1", "Bot-1", "B"]
