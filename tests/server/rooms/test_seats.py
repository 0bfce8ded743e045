"""Seats and connections over real sockets: reloads, second tabs, watchers and latecomers."""

import asyncio

import pytest
from websockets import ConnectionClosed

from server.clock import MINUTE, SECOND
from server.rooms.rules import guests


def seated(room):
    return [seat["player"] for seat in room["players"]]


async def is_replaced(client):
    error = await client.expect("error")
    with pytest.raises(ConnectionClosed):
        await client.expect("nothing more")
    return error["code"] == "replaced"


async def test_a_code_is_found_however_it_is_typed(server):
    (host,), guest = await server.lobby(1), await server.player()
    code = host.room["room"]
    assert await guest.refused("join", room=code[:-1]) == "no_such_room"
    room = await guest.ask("join", "room", room=f" {code[:3].lower()} - {code[3:]}")
    assert seated(room) == seated(await host.expect("room")) == [host.player, guest.player]
    await guest.send("leave")
    assert seated(await host.expect("room")) == [host.player]


async def test_a_reload_after_20_moves_finds_the_same_seat_board_and_deadline(server):
    racer, rival = await server.race(2)
    run = server.run_of(racer.room["room"], racer.player)
    for n, move in enumerate(run.deal.game.solution(run.state)[:20]):
        await racer.send("move", n=n, move=move)
    await racer.expect("board", n=20)
    await racer.close()
    await rival.expect("room", lambda room: room["players"][0]["away"])

    again = await server.player(token=racer.token)
    assert await again.ask("join", "board", room=again.last["welcome"]["room"]) == racer.board
    assert again.room["ends_at"] == racer.room["ends_at"]
    assert await again.ask("move", "board", n=19, move=move) == racer.board


async def test_a_phone_that_slept_through_the_end_gets_the_results(server):
    sleeper, _ = await server.race(2, seconds=30)
    await sleeper.move()
    sleeper.socket.transport.abort()
    await server.advance(MINUTE)
    woken = await server.player(token=sleeper.token)
    results = await woken.ask("join", "results", room=woken.last["welcome"]["room"])
    assert (woken.room["phase"], woken.board["done"]) == ("finished", True)
    assert results["standings"][0]["player"] == sleeper.player


async def test_a_second_tab_takes_the_seat_but_watching_or_hello_replaces_nobody(server):
    (old,) = await server.race(1)
    new = await server.player(token=old.token)
    await new.ask("join", "room", room=old.room["room"], watch=True)
    await old.move()
    await new.send("leave")
    await old.move()
    assert (await new.ask("join", "board", room=old.room["room"]))["n"] == 2
    assert await is_replaced(old)
    await new.move()
    assert [(s["player"], s["away"]) for s in new.room["players"]] == [(old.player, False)]


async def test_a_seat_in_another_room_gives_up_the_first(server):
    old, rival = await server.race(2)
    new = await server.player(token=old.token)
    await new.ask("create", "room", game="sanddab")
    assert await is_replaced(old)
    await rival.expect("room", host=rival.player, count=1)
    await rival.ask("resign", "results")
    assert (await server.player(token=old.token)).last["welcome"]["room"] == new.room["room"]


async def wakes(server, tab, first):
    """The tab comes back on a new connection, to the room that it entered with `first`."""
    await server.advance(SECOND)
    woken = await server.player(token=tab.token)
    await woken.send("join", room=first["room"], since=first["now"])
    return woken


async def test_a_tab_that_wakes_has_its_seat_again_however_often(server):
    (tab,) = await server.lobby(1)
    for _ in range(3):
        assert seated(await (await wakes(server, tab, tab.room)).expect("room")) == [tab.player]
    await server.restart()
    assert seated(await (await wakes(server, tab, tab.room)).expect("room")) == [tab.player]


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_a_tab_that_wakes_yields_to_a_newer_seat(server, elsewhere):
    (_, old), (other,) = await server.lobby(2), await server.lobby(1)
    await old.close()
    await server.advance(SECOND)
    new = await server.player(token=old.token)
    await new.ask("join", "room", room=(other if elsewhere else old).room["room"])
    assert await is_replaced(await wakes(server, old, old.room))
    await new.ask("ping", "pong")
    await new.ask("join", "room", room=old.room["room"], since=0, watch=True)


async def test_a_host_who_only_watches_keeps_the_room_through_a_daily_in_another_tab(server):
    (projector,), pupil = await server.lobby(1, watch=True), await server.player()
    code = projector.room["room"]
    await pupil.ask("join", "room", room=code)
    tab = await server.player(token=projector.token)
    await tab.ask("daily", "board", game="chessmith")
    await server.advance(SECOND)
    await projector.send("configure", locked=True)
    assert (await projector.expect("room", locked=True))["host"] == projector.player

    await server.restart()
    tab, projector = [await server.player(token=projector.token) for _ in range(2)]
    await tab.ask("daily", "board", game="chessmith")
    assert (await projector.ask("join", "room", room=code))["host"] == projector.player
    await server.advance(SECOND)
    await tab.move()


async def test_welcome_says_whether_another_room_would_cost_a_run(server):
    async def racing(client):
        return (await server.player(token=client.token)).last["welcome"]["racing"]

    host, guest = await server.lobby(2)
    assert not await racing(host)
    await server.start_race([host, guest])
    late = await server.player()
    await late.ask("join", "room", room=host.room["room"])
    await guest.ask("resign", "board")
    assert [await racing(each) for each in (host, guest, late)] == [True, False, False]
    await late.ask("daily", "board", game="chessmith")
    assert not await racing(late)


async def test_a_refused_request_leaves_the_present_room_as_it_was(server):
    (racer,) = await server.race(1)
    assert await racer.refused("join", room="NOSUCH") == "no_such_room"
    assert await racer.refused("create", game="snap") == "bad_message"
    assert (await racer.move())["done"] is False


async def test_going_to_another_room_and_straight_back_keeps_a_seat(server):
    (home, walker), (away,) = await server.lobby(2), await server.lobby(1)
    for _ in range(5):
        await walker.send("join", room=away.room["room"])
        await walker.send("join", room=home.room["room"])
    for _ in range(2):
        await asyncio.gather(*(client.settle() for client in (walker, home, away)))
    assert (walker.player in seated(home.room), walker.player in seated(away.room)) == (True, False)


async def test_of_two_tabs_that_take_seats_at_once_one_keeps_its_own(server):
    (home, first), (away,) = await server.lobby(2), await server.lobby(1)
    tabs = [await server.player(token=first.token) for _ in range(2)]
    await server.advance(0)
    await tabs[0].send("join", room=away.room["room"])
    await tabs[1].send("join", room=home.room["room"])
    assert await is_replaced(tabs[0])
    await tabs[1].settle()
    await asyncio.gather(home.settle(), away.settle())
    assert (first.player in seated(home.room), first.player in seated(away.room)) == (True, False)


async def test_a_latecomer_watches_and_races_in_the_next_round(server):
    (host,), late = await server.race(1), await server.player()
    await late.ask("join", "progress", room=host.room["room"])
    assert [seat["racing"] for seat in late.room["players"]] == [True, False]
    assert await late.refused("move", n=0, move="a1") == "not_allowed"
    await host.ask("resign", "results")
    assert len((await late.expect("results"))["standings"]) == 1
    await server.start_race([host, late])
    assert late.board == host.board


async def test_joining_the_present_room_switches_between_racing_and_watching(server):
    host, guest = await server.lobby(2)
    code = host.room["room"]
    assert seated(await guest.ask("join", "room", room=code, watch=True)) == [host.player]
    assert seated(await guest.ask("join", "room", room=code)) == [host.player, guest.player]


async def test_watchers_are_limited_but_never_keep_out_a_racer_or_the_host(server, monkeypatch):
    monkeypatch.setattr(guests, "MAX_WATCHERS", 2)
    host, racer = await server.lobby(2)
    code = host.room["room"]
    *watchers, extra = [await server.player() for _ in range(3)]
    for watcher in (*watchers, watchers[0]):
        await watcher.ask("join", "room", room=code, watch=True)
    for client in (extra, racer):
        assert await client.refused("join", room=code, watch=True) == "room_full"
    await extra.ask("join", "room", room=code)
    projector = await server.player(token=host.token)
    assert (await projector.ask("join", "room", room=code, watch=True))["count"] == 3


async def test_a_room_that_closes_says_so_and_frees_its_seats(server):
    (host,) = await server.lobby(1)
    await server.advance(180 * MINUTE - SECOND)
    await host.settle()
    await server.advance(SECOND)
    assert "idle" in (await host.expect("left"))["message"]
    assert await host.refused("join", room=host.room["room"]) == "no_such_room"
    assert (await server.player(token=host.token)).last["welcome"]["room"] is None
