"""Following racers' boards, and the highlights that watchers are told, over real sockets."""

from server.clock import SECOND
from server.rooms.runtime import rival_boards
from tests.support.audience import Audience, size
from tests.support.events import begin_round, enter, schedule, wait_until


async def watcher_of(server, racer, token=None):
    watcher = await server.player(token=token)
    await watcher.ask("join", "room", room=racer.room["room"], watch=True)
    return watcher


async def boards_after(server, ms, follower):
    """The move numbers of the boards that come within that time."""
    await follower.settle()
    since = len(follower.heard)
    await server.advance(ms)
    await follower.settle()
    return [m["n"] for m in follower.heard[since:] if m["type"] == "rival_board"]


def as_rival(racer):
    return racer.board | {"type": "rival_board", "player": racer.player}


async def test_a_follower_gets_just_what_the_racer_sees_until_they_stop(server):
    ann, bob = await server.race(2, "moonpath", show_boards=True)
    watcher = await watcher_of(server, ann)
    first = await watcher.ask("follow", "rival_board", player=ann.player, id="7")
    assert first == as_rival(ann) | {"id": "7"}
    await server.play(ann)
    await server.play(bob)
    assert await boards_after(server, SECOND, watcher) == [1]
    assert watcher.last["rival_board"] == as_rival(ann)
    assert await boards_after(server, SECOND, watcher) == []

    await watcher.ask("follow", "rival_board", player=bob.player, also=[ann.player, bob.player])
    await server.play(ann)
    await server.play(bob)
    assert await boards_after(server, SECOND, watcher) == [2, 2]
    await watcher.send("follow", player=None)
    await watcher.settle()
    await server.play(bob)
    assert await boards_after(server, SECOND, watcher) == []


async def test_following_ends_with_the_last_position_and_does_not_reach_the_rematch(server):
    ann, bob = await server.race(2, show_boards=True)
    await bob.ask("resign", "board")
    await bob.ask("follow", "rival_board", player=ann.player)
    await ann.move()
    await ann.ask("resign", "results")
    await bob.expect("results")
    assert bob.last["rival_board"] == as_rival(ann)
    assert await bob.refused("follow", player=ann.player) == "not_allowed"
    await server.start_race([ann, bob])
    await ann.move()
    assert await boards_after(server, SECOND, bob) == []


async def test_a_racer_who_can_still_move_follows_nobody_by_any_route(server):
    host, racer, _ = await server.race(3, show_boards=True)
    second_tab = await watcher_of(server, host, racer.token)
    for client in (racer, second_tab):
        assert await client.refused("follow", player=host.player) == "not_allowed"
        assert await client.refused("list_racers") == "not_allowed"
    await host.ask("remove", "room", player=racer.player)
    await racer.expect("left")
    await racer.ask("join", "room", room=host.room["room"], watch=True)
    assert await racer.refused("follow", player=host.player) == "not_allowed"

    latecomer = await server.player()
    await latecomer.ask("join", "room", room=host.room["room"])
    await latecomer.ask("follow", "rival_board", player=host.player)
    assert len((await latecomer.ask("list_racers", "racers"))["racers"]) == 3
    assert await latecomer.refused("follow", player=latecomer.player) == "not_allowed"


async def test_no_board_is_shown_unless_the_host_chose_it_before_the_race(server):
    (host,) = await server.race(1)
    watcher = await watcher_of(server, host)
    assert await watcher.refused("follow", player=host.player) == "not_allowed"
    assert await host.refused("configure", show_boards=True) == "not_allowed"
    await host.ask("resign", "results")
    await host.ask("configure", "room", show_boards=True, board_delay=20)
    await host.ask("start", "room")
    assert await watcher.refused("follow", player=host.player) == "not_allowed"  # The countdown.
    assert await host.refused("configure", board_delay=0) == "not_allowed"

    for kind in ("quick", "daily"):
        player = await server.player()
        room = await player.ask(kind, "room", game="chessmith", show_boards=True)
        assert room["show_boards"] is False
        assert await player.refused("configure", show_boards=True) == "not_allowed"


async def test_a_race_with_its_boards_shown_is_not_ranked(server):
    ann, _ = await server.finished_race(2, 1, clients=await server.lobby(2, show_boards=True))
    reasons = {row["unranked_key"] for row in ann.last["results"]["standings"]}
    assert reasons == {ann.room["unranked_key"]} == {"unranked.boards_shown"}
    for board in ("week", "all", "rating"):
        assert (await server.api(f"leaderboard?board={board}"))["rows"] == []


async def test_the_delay_holds_for_a_first_board_a_second_follow_and_after_a_restart(server):
    (racer,) = await server.race(1, show_boards=True, board_delay=10)
    start = as_rival(racer)
    await server.advance(SECOND)
    await racer.move()
    after_one = as_rival(racer)
    await server.advance(5 * SECOND)
    await racer.move()
    watcher = await watcher_of(server, racer)
    for _ in range(2):
        assert await watcher.ask("follow", "rival_board", player=racer.player) == start
    assert await boards_after(server, 5 * SECOND - 1, watcher) == []
    assert await boards_after(server, SECOND, watcher) == [1]

    await server.restart(outage_ms=60 * SECOND)
    watcher = await watcher_of(server, racer, watcher.token)
    assert await watcher.ask("follow", "rival_board", player=racer.player) == after_one
    assert await boards_after(server, 4 * SECOND, watcher) == []
    assert await boards_after(server, SECOND, watcher) == [2]


async def test_a_delayed_board_catches_up_in_steps_and_is_done_only_at_its_end(server, monkeypatch):
    monkeypatch.setattr(rival_boards, "MAX_REPLAYED_AT_ONCE", 2)
    racer, _ = await server.race(2, show_boards=True, board_delay=1)
    for _ in range(3):
        await racer.move()
    await racer.ask("resign", "board")
    await server.advance(SECOND)
    first = await racer.ask("follow", "rival_board", player=racer.player)
    assert (first["n"], first["done"]) == (2, False)
    assert await boards_after(server, SECOND, racer) == [3]
    assert racer.last["rival_board"]["done"]


async def test_erasing_a_followed_racer_leaves_the_others_followed(server):
    ann, bob = await server.race(2, show_boards=True)
    watcher = await watcher_of(server, ann)
    await watcher.ask("follow", "rival_board", player=bob.player, also=[ann.player])
    await bob.ask("erase", "erased")
    await ann.expect("room", field=1)
    await ann.move()
    assert await boards_after(server, SECOND, watcher) == [1]


async def test_an_event_can_be_scheduled_with_its_boards_shown(server):
    host, racer = await server.player(), await server.player()
    event = await schedule(server, host, show_boards=True, board_delay=5)
    await wait_until(server.clock.now(), server)
    assert (await enter(racer, event))["board_delay"] == 5
    await enter(host, event, watch=True)
    await begin_round([racer], server)
    assert await host.ask("follow", "rival_board", player=racer.player) == as_rival(racer)


async def test_followers_of_the_largest_boards_stay_within_their_bytes(server):
    audience = await Audience.gather(server, "moonpath", racers=20, watchers=1)
    most = await audience.bytes_a_second(seconds=3)
    assert max(most["racer"], most["finished racer"]) <= 4000
    assert audience.finished[0].last["rival_board"]["n"] > 0
    assert 6000 < most["watcher"] <= 12_000


async def test_a_racing_host_is_told_only_the_changes_to_a_crowd_of_watchers(server):
    (host,) = await server.race(1)
    leaver, *_ = [await watcher_of(server, host) for _ in range(18)]
    await server.advance(2 * SECOND)
    await host.settle()
    since = len(host.heard)
    await leaver.send("leave")
    await leaver.settle()
    newcomer = await watcher_of(server, host)
    await server.advance(2 * SECOND)
    await host.settle()
    (change,) = host.heard[since:]
    assert [each["player"] for each in change["watchers"]] == [newcomer.player]
    assert change["watchers_gone"] == [leaver.player]


def lists_of(host):
    """What a client makes of all the `room` and `roster` messages that it has been sent."""
    lists = {}
    for message in host.heard:
        if message["type"] not in ("room", "roster") or message.get("lists_kept"):
            continue
        if message["type"] == "room":
            lists = {"players": {}, "watchers": {}}
        for name, gone in (("players", "gone"), ("watchers", "watchers_gone")):
            lists[name] |= {each["player"]: each for each in message.get(name, ())}
            for player in message.get(gone, ()):
                lists[name].pop(player, None)
    return lists


async def test_a_host_who_keeps_the_lists_of_a_crowd_is_not_sent_them_again(server):
    host = await server.connect()
    await host.ask("hello", "welcome", protocol=1, keeps_lists=True)
    code = (await host.ask("create", "room", game="chessmith"))["room"]
    racers = [await server.player() for _ in range(20)]
    for racer in racers:
        await racer.ask("join", "room", room=code)
    await server.start_race([host, *racers])
    watchers = [await watcher_of(server, host) for _ in range(20)]
    await (await server.player()).ask("join", "room", room=code)  # A latecomer.
    await server.advance(2 * SECOND)
    await host.settle()
    since = len(host.heard)
    await host.ask("configure", "room", locked=True)
    await host.send("resign")
    await host.expect("room", lambda room: "last_call" in room)
    assert size(m for m in host.heard[since:] if m["type"] in ("room", "roster")) < 2500

    await host.send("relabel", player=racers[0].player, name="Seat 1")
    await host.send("ban", player=racers[1].player)
    await host.send("remove", player=watchers[0].player)
    await host.ask("end", "results")
    assert host.room["lists_kept"]
    other_tab = await watcher_of(server, host, host.token)  # It has not asked to keep them.
    await other_tab.send("configure", locked=False, id="unlock")
    whole = await other_tab.expect("room", id="unlock")
    await host.settle()
    assert [len(whole[name]) for name in ("players", "watchers")] == [21, 19]
    assert lists_of(host) == lists_of(other_tab)
    assert "lists_kept" not in await host.ask("join", "room", room=code)


async def test_only_watchers_are_told_of_a_lead_a_combo_and_a_cleared_board(server):
    ann, bob = await server.race(2, seed="a")
    watcher = await watcher_of(server, ann)

    async def told():
        await watcher.settle()
        since = len(watcher.heard)
        await server.advance(SECOND)
        await watcher.settle()
        return [each for m in watcher.heard[since:] for each in m.get("highlights", ())]

    await bob.move()
    assert [(each["kind"], each["player"]) for each in await told()] == [("lead", bob.player)]
    run = server.run_of(ann.room["room"], ann.player)
    first, second, *rest = run.deal.game.solution(run.state)
    await ann.move(first)
    assert await told() == []  # They are level.
    await ann.move(second)
    assert [(each["kind"], each["player"]) for each in await told()] == [("lead", ann.player)]
    gains, highlights = [], []
    for move in rest:
        gains.append(-ann.board["score"] + (await ann.move(move))["score"])
        if len(gains) % 20 == 0 or ann.board["done"]:
            highlights += await told()
    *combos, last = highlights
    assert combos
    assert all(c["kind"] == "combo" and c["points"] in gains and c["points"] >= 30 for c in combos)
    assert (last["kind"], last["won"]["outcome"]) == ("won", run.outcome().text.english)

    late = await watcher_of(server, ann)
    await late.expect("progress")
    await bob.settle()
    assert not any("highlights" in message for message in late.heard + bob.heard)
