"""The daily across midnights and time zones, and days that were missed. It is noon on 10 March."""

import pytest

from server.clock import DAY, HOUR, MINUTE
from tests.support.clock import NOON
from tests.support.events import bearer

MIDNIGHT = NOON + 12 * HOUR
LOS_ANGELES, SYDNEY = -8 * 60, 11 * 60


async def go_to(server, moment, token=None):
    await server.advance(moment - server.clock.now())
    return await server.player(token=token)


async def play(client, **fields):
    await client.ask("daily", "board", game="chessmith", **fields)
    await client.move()
    return await client.ask("resign", "results")


async def summary(server, client, date=""):
    return await server.api(f"daily?player={client.player}{date and '&date=' + date}")


@pytest.mark.parametrize(
    ("offset", "plays", "asked", "streak"),
    [
        (LOS_ANGELES, [(0, 12), (1, 18)], (2, 12), 2),
        (LOS_ANGELES, [(0, 12), (1, 18), (2, 17)], (2, 18), 3),
        (LOS_ANGELES, [(0, 12), (1, 18), (3, 12)], (3, 13), 3),  # Every daily but the second.
        (LOS_ANGELES, [(0, 12)], (1, 23), 1),
        (LOS_ANGELES, [(0, 12)], (2, 0), 0),
        (LOS_ANGELES, [(0, 18), (2, 18)], (2, 19), 1),
        (LOS_ANGELES, [(day, 18) for day in range(10)], (10, 12), 10),
        (SYDNEY, [(0, 9), (1, 20)], (2, 9), 2),
    ],
)
async def test_playing_on_each_of_ones_own_days_keeps_a_streak(
    server, offset, plays, asked, streak
):
    def at(day, hour):
        return MIDNIGHT + (day + 1) * DAY + hour * HOUR - offset * MINUTE

    ann = await server.player()
    for local in plays:
        ann = await go_to(server, at(*local), ann.token)
        await play(ann, utc_offset=offset)
    await go_to(server, at(*asked))
    assert (await summary(server, ann))["streak"] == streak
    assert (await server.api(f"players/{ann.player}"))["streak"] == streak


@pytest.mark.parametrize(
    ("offset", "told"), [(LOS_ANGELES, "16:00, your"), (330, "05:30, your"), (None, "00:00 UTC")]
)
async def test_a_second_attempt_is_told_the_local_time_of_the_next(server, offset, told):
    ann = await server.player()
    await play(ann)
    error = await ann.ask("daily", "error", game="chessmith", utc_offset=offset)
    assert error["code"] == "already_played"
    assert told in error["message"]


async def test_after_midnight_each_day_has_its_own_attempt(server):
    ann = await go_to(server, MIDNIGHT - MINUTE)
    await ann.ask("daily", "board", game="chessmith")
    await ann.move()
    ann = await go_to(server, MIDNIGHT, ann.token)
    today = await summary(server, ann)
    assert (today["attempt"], today["open_attempt"]) == (None, "2027-03-10")
    for date, moves in (("2027-03-11", 0), ("2027-03-10", 1), ("2027-03-11", 0)):
        board = await ann.ask("daily", "board", game="chessmith", date=date)
        assert (ann.room["date"], ann.room["kind"], board["n"]) == (date, "daily", moves)


async def test_a_day_can_be_played_afterwards_only_once_nobody_is_playing_it(server):
    ann = await go_to(server, MIDNIGHT - MINUTE)
    await ann.ask("daily", "board", game="chessmith")
    bob = await go_to(server, MIDNIGHT)
    assert await bob.refused("daily", game="chessmith", date="2027-03-10") == "not_allowed"
    await server.restart(HOUR)  # Ann's attempt still has its time.
    bob = await server.player()
    assert not (await summary(server, bob, "2027-03-10"))["closed"]
    for date in ("2027-03-10", "2027-03-12", "9999-12-31"):
        assert await bob.refused("daily", game="chessmith", date=date) == "not_allowed"
    for bad in ({"date": "yesterday"}, {"date": "2027-02-30"}, {"utc_offset": 10**6}):
        assert await bob.refused("daily", game="chessmith", **bad) == "bad_message"
    bob = await go_to(server, server.clock.now() + 15 * MINUTE)
    for date in ("2027-03-10", "0001-01-01"):
        assert (await summary(server, bob, date))["closed"]
        assert (await play(bob, date=date))["seed"]


async def test_a_missed_daily_has_its_days_deal_and_counts_for_nothing(server):
    ann, bob = await server.player(), await server.player()
    await play(ann)
    commitment = ann.room["commitment"]
    club = (await bob.ask("create_club", "club", name="Owls"))["club"]
    bob = await go_to(server, NOON + DAY, bob.token)
    await bob.ask("daily", "board", game="chessmith", date="2027-03-10")
    await server.restart()
    code, bob = bob.room["room"], await server.player(token=bob.token)
    await bob.ask("join", "board", room=code)
    await bob.ask("resign", "results")
    (run,) = (await play(bob, date="2027-03-10"))["standings"]
    assert (bob.room["commitment"], bob.room["date"]) == (commitment, "2027-03-10")
    assert run["unranked_key"] == "unranked.past_daily"

    for board in ("daily", "week", "month", "all", "rating"):
        rows = await server.api(f"leaderboard?board={board}&date=2027-03-10&player={bob.player}")
        assert rows["me"] is None
    assert (await server.get(f"/api/clubs/{club}", **bearer(bob))).json["table"] == []
    today = await summary(server, bob)
    assert (today["streak"], today["played"], today["attempt"]) == (0, [], None)
    assert (await summary(server, ann))["played"] == ["2027-03-10"]


async def test_a_players_history_gives_a_dailys_place_in_its_day(server):
    ann, bob = await server.player(), await server.player()
    await play(ann)
    await bob.ask("daily", "board", game="chessmith")
    await bob.ask("resign", "results")
    (row,) = (await server.api(f"players/{bob.player}"))["history"]
    assert row["daily"] == {"date": "2027-03-10", "rank": 2, "total": 2}
