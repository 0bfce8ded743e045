"""Every route, command and job, on PostgreSQL, which refuses some SQL that SQLite accepts."""

import asyncio
import logging
from typing import get_args

import pytest

from server.cli import main
from server.clock import DAY, HOUR, SECOND
from server.protocol.inbound import ModeratorAction
from server.protocol.routes import Route
from server.store import chores, jobs
from server.store.accounts import moderation, name_search, pruning
from tests.support.challenges import attempt, link_of
from tests.support.clubs import found_club, play_daily
from tests.support.events import bearer, begin_round, enter, finish_in_order, schedule, wait_until
from tests.support.servers import Server

# What takes a route down another path to the store.
QUERIES = {
    Route.LEADERBOARD: [
        f"board={board}&player={{player}}&date=2027-03-10&offset={offset}&bots={bots}"
        for board in ("daily", "week", "month", "all", "rating")
        for offset, bots in ((0, "true"), (1, "false"))
    ],
    Route.DAILY: ["player={player}", "player={player}&date=2027-03-10&bots=true"],
    Route.RECENT: ["", "won=true"],
    Route.PLAYERS: ["name=b"],
    Route.CHALLENGE_TABLE: ["player={player}", "player={player}&limit=1&offset=1"],
    Route.QR: ["url=https://example.com/e/{event}"],
    Route.CLUB: ["", "month=2027-03&bots=true"],
    Route.CLUB_DAY: ["date=2027-03-10"],
    Route.EVENTS: ["", "club={club}", "player={player}"],
}


@pytest.fixture
async def server(postgres, tmp_path, monkeypatch):
    url = await postgres.new_database()
    monkeypatch.setenv("DATABASE_URL", url)  # For the operator's commands.
    async with Server(tmp_path / "unused.db", database_url=url) as server:
        yield server


async def read_every_route(server, viewer, ids):
    for route in Route:
        for query in QUERIES.get(route, ["player={player}"]):
            path = f"/api/{route}?{query}".format(**ids)
            answer = await server.get(path, **bearer(viewer))
            assert answer.status == 200, (path, answer.body)


async def quick_match(server, *racers):
    """With bots, and with a rival who is erased before it ends."""
    rival = await server.player()
    for racer in (*racers, rival):
        await racer.settle()
        await racer.ask("quick", "room", game="chessmith")
    await server.advance(6 * SECOND)
    await server.advance(3 * SECOND)
    for racer in (*racers, rival):
        await racer.expect("board", n=0)
    await rival.move()
    await rival.ask("erase", "erased")
    again = await server.connect()
    assert await again.refused("hello", protocol=1, token=rival.token, player=rival.player)
    await finish_in_order(racers, server)


async def hold_events(server, club, host, *others):
    """Returns a weekly event of teams that was raced to its end."""
    event = await schedule(server, host, club=club, teams=["Red", "Blue"], weekly_in="UTC")
    racers = [host, *others]
    for racer in racers:
        await racer.settle()
        await enter(racer, event)
    for _ in range(2):
        await begin_round(racers, server)
        await finish_in_order(racers, server)
    other = await schedule(server, host, HOUR)
    for racer in others:
        await racer.ask("join_event", "event", event=other)
    await others[0].ask("leave_event", "event", event=other)
    await host.ask("remove_from_event", "event", event=other, player=others[1].player)
    await host.ask("move_event", "event", event=other, starts_at=server.clock.wall() + 2 * HOUR)
    await host.ask("cancel_event", "event", event=other)
    return event


async def manage_club(server, club, owner, member):
    own, about = {"club": club["club"]}, {"club": club["club"], "player": member.player}
    await owner.ask("rename_club", "club", **own, name="Year 8")
    await owner.ask("rename_member", "club", **about, name="Seat 2")
    await owner.ask("remove_member", "club", **about)
    code = (await owner.ask("new_club_code", "club", **own))["code"]
    await member.ask("preview_club", "club_invite", code=code)
    await member.ask("join_club", "club", code=code)
    await owner.ask("hand_over_club", "club", **about)
    await owner.ask("leave_club", "club_left", **own)
    await owner.ask("join_club", "club", code=code)


async def test_every_route_command_and_job(server, caplog):
    club, (ada, ben, cid) = await found_club(server, "Ada", "Ben", "Cid")
    anvil = await server.program("Anvil")
    await anvil.ask("join_club", "club", code=club["code"])
    await ada.ask("rename", "welcome", name="Ada L")
    code = (await ada.ask("recovery", "recovery"))["code"]
    await (await server.connect()).ask("hello", "welcome", protocol=1, recovery=code)
    for moves, racer in enumerate((ada, ben, cid, anvil), 1):
        daily = await play_daily(server, racer, moves)
    mates_run = f"/api/races/{daily['race']}/replay?player={anvil.player}"
    assert (await server.get(mates_run, **bearer(ada))).status == 200
    await quick_match(server, ada, ben)
    link = link_of(ada)
    for racer in (ben, cid, anvil):
        await attempt(server, racer, link, 1)
    await asyncio.gather(ada.settle(), ben.settle())
    await ada.ask("open_club_room", "room", club=club["club"], game="chessmith")
    await ben.ask("join", "room", room=ada.room["room"])
    await server.finished_race(2, 1, clients=[ada, ben])
    await ada.ask("relabel", "room", player=ben.player, name="Seat 1")
    await ada.ask("new_code", "room")
    ids = {**link, "club": club["club"], "series": ada.room["series"]}
    ids["event"] = await hold_events(server, club["club"], ada, ben, cid)
    await manage_club(server, club, ada, ben)

    await wait_until(server.clock.now() + 25 * DAY, server)
    ada, ben, cid = [await server.player(token=each.token) for each in (ada, ben, cid)]
    await ben.ask("daily", "board", game="chessmith", date="2027-03-10")
    await ben.ask("resign", "results")
    await play_daily(server, ada, 1)
    await read_every_route(server, ada, ids)

    moderator = await server.player()
    await server.app.writer.do(moderation.set_moderator, moderator.player, True)
    targets = {
        **dict.fromkeys(("rename", "ban", "unban"), ben.player),
        **dict.fromkeys(("void", "unvoid"), link["race"]),
        **dict.fromkeys(("rename_event", "rename_teams", "cancel_event"), ids["event"]),
        **dict.fromkeys(("rename_club", "close_club"), club["club"]),
    }
    assert set(targets) == set(get_args(ModeratorAction))
    await enter(ada, await schedule(server, cid))
    await cid.ask("erase", "erased")
    for action, target in targets.items():
        await moderator.ask("moderate", "moderated", action=action, target=target)
        await server.app.jobs.run_due()
    for command in (["find", "ada"], ["rename", ben.player, "--release"]):
        assert await asyncio.to_thread(main.main, command) == 0
    await server.app.writer.do(jobs.schedule, name_search.JOB, "", state="")
    await ada.ask("erase", "erased")
    await wait_until(server.clock.now() + pruning.KEPT_FOR + DAY, server)
    left = await server.app.writer.do(jobs.upcoming, chores.STEPS, server.app.writer.node, 10)
    assert [job.kind for job in left] == [pruning.JOB]
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
