"""The month leaderboard follows from the days' leaderboards, whatever happens to those."""

import shutil
from datetime import date

from server.app import open_database
from server.settings import Settings
from server.store.accounts import moderation
from server.store.races import dailies
from server.store.rankings import leaderboards
from server.store.rankings.leaderboards import BEST_DAILIES
from tests.server.store.results import GAME, join, listed, moderate, store_race
from tests.server.store.test_formats import FORMATS
from tests.support.servers import stored

MARCH, APRIL = date(2027, 3, 1), date(2027, 4, 1)


async def test_a_month_follows_void_ban_and_erasure(db):
    await join(db, "ada", "ben")
    days = range(1, BEST_DAILIES + 3)
    races = {n: await store_race(db, {"ada": (n, 10)}, day=f"2027-03-{n:02}") for n in days}
    only = await store_race(db, {"ben": (7, 10)}, day="2027-03-31")
    await store_race(db, {"ben": (9, 10)}, day="2027-04-01")
    await store_race(db, {"ben": (999, 10)})
    whole = [(1, "ada", sum(days[-BEST_DAILIES:])), (2, "ben", 7)]
    assert await listed(db, "month", MARCH) == whole

    for race in (races[10], only):
        await db.write(moderation.set_void, race, True)
    assert await listed(db, "month", MARCH) == [(1, "ada", whole[0][2] - 10 + 2)]
    for race in (races[10], only):
        await moderate(db, moderation.set_void, race, False)
    assert await listed(db, "month", MARCH) == whole

    await moderate(db, moderation.set_banned, "ada", True)
    assert await listed(db, "month", MARCH) == [(1, "ben", 7)]
    await moderate(db, moderation.set_banned, "ada", False)
    assert await listed(db, "month", MARCH) == whole
    assert await listed(db, "month", APRIL) == [(1, "ben", 9)]
    await moderate(db, moderation.erase, "ben")
    assert (await listed(db, "month", MARCH), await listed(db, "month", APRIL)) == (whole[:1], [])


async def test_a_past_month_is_shown_on_the_version_that_it_ended_on(db):
    played = [("game", "2027-02-28", "1"), ("game", "2027-03-01", "1"), ("game", "2027-03-02", "2")]
    await db.write(lambda tx: tx.insert("dailies", played))
    current, february = GAME._replace(version="3"), date(2027, 2, 1)
    for month, version in ((february, "1"), (MARCH, "2"), (APRIL, "3")):
        assert (await db.read(dailies.version_of_month, current, month, APRIL)).version == version
    assert await db.read(dailies.versions_in_month, "game", MARCH) == ["1", "2"]
    past = await db.read(dailies.months_before, "game", APRIL, 24)
    assert [(month, game.version) for month, game in past.items()] == [
        (MARCH, "2"),
        (february, "1"),
    ]


async def test_the_first_releases_dailies_are_added_up(tmp_path):
    file = shutil.copy(FORMATS / "1.sqlite", tmp_path / "old.db")
    ((player,), *_) = stored(file, "SELECT id FROM players")
    days = range(1, BEST_DAILIES + 3)
    for n in days:
        row = (player, f"game/daily/2027-03-{n:02}", n, 10, f"race{n}")
        stored(file, "INSERT INTO bests VALUES (?, ?, ?, ?, ?)", *row)
    async with open_database(Settings(db=file), serving=True) as db:
        page = await db.read(
            leaderboards.page, leaderboards.key_of(GAME, "month", MARCH), None, 9, 0
        )
    (place,) = page.places
    assert (page.total, place.score) == (1, sum(days[-BEST_DAILIES:]))
    assert (place.ms, place.race) == (10 * BEST_DAILIES, f"race{days[-1]}")
