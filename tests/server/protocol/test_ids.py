"""A request's `id` comes back on its answer, and to its sender alone."""

from server.clock import SECOND


async def answers(client, type, **fields):
    """Sends a request with an id, and returns the type of each message that then has one."""
    since = len(client.heard)
    await client.send(type, id=f"{type} 1", **fields)
    await client.settle()
    tagged = [message for message in client.heard[since:] if "id" in message]
    assert all(message["id"] == f"{type} 1" for message in tagged)
    return [message["type"] for message in tagged]


async def test_account_requests(server):
    client = await server.connect()
    assert await answers(client, "hello", protocol=1) == ["welcome"]
    assert await answers(client, "ping") == ["pong"]
    assert await answers(client, "rename", name="Ada") == ["welcome"]
    assert await answers(client, "rename", name=" ") == ["error"]
    assert await answers(client, "recovery") == ["recovery"]
    device = await server.player(token=client.token)
    assert (await client.ask("erase", "erased", id="bye"))["id"] == "bye"
    assert "id" not in await device.expect("erased")


async def test_requests_for_a_room(server):
    (rival,), client = await server.finished_race(1), await server.player()
    for type, fields in (
        ("create", {"game": "chessmith"}),
        ("join", {"room": rival.room["room"]}),
        ("join", {"room": rival.room["room"], "watch": True}),
        ("quick", {"game": "chessmith"}),
        ("quick", {"game": "chessmith"}),
        ("daily", {"game": "chessmith"}),
        ("daily", {"game": "chessmith"}),
        ("challenge", {"race": rival.room["race"], "player": rival.player}),
    ):
        assert await answers(client, type, **fields) == ["room"], type
    assert await answers(client, "join", room="NOSUCH") == ["error"]
    assert await answers(client, "leave") == []


async def test_host_commands(server):
    host, guest, pupil = await server.lobby(3)
    projector = await server.player(token=host.token)
    await projector.ask("join", "room", room=host.room["room"], watch=True)
    for type, fields in (
        ("configure", {"locked": True}),
        ("configure", {}),
        ("add_bot", {"strength": "easy"}),
        ("relabel", {"player": pupil.player, "name": "Seat 3"}),
        ("remove", {"player": pupil.player}),
        ("ban", {"player": pupil.player}),
        ("readmit", {"player": pupil.player}),
        ("start", {}),
        ("end", {}),
        ("start", {}),
    ):
        assert await answers(host, type, **fields) == ["room"], type
    old = host.room["room"]
    await host.send("new_code", id="code")
    assert (await host.expect("room", id="code"))["room"] != old
    await server.advance(5 * SECOND)
    assert await answers(host, "end") == ["room"]
    assert await answers(host, "hand_over", player=guest.player) == ["room"]
    for other in (guest, pupil, projector):
        await other.settle()
        assert not any("id" in message for message in other.heard)


async def test_a_refusal_is_told_from_a_room_that_was_on_its_way(server):
    host, guest = await server.lobby(2)
    await host.send("configure", locked=True)
    assert await answers(host, "relabel", player=guest.player, name=" ") == ["error"]
    error = next(message for message in host.heard if "id" in message)
    assert (error["code"], error["reason"], error["params"]) == ("bad_name", "name.blank", {})


async def test_moves_and_resigning(server):
    racer, _ = await server.race(2)
    move = racer.board["view"]["legal"][0]
    for n, expected in ((0, "board"), (0, "board"), (5, "error")):
        assert await answers(racer, "move", n=n, move=move) == [expected]
    for _ in range(2):
        assert await answers(racer, "resign") == ["board"]


async def test_a_message_that_is_not_read(server):
    client = await server.player()
    assert await answers(client, "dance") == ["error"]
    assert "id" not in await client.ask("ping", "error", id="x" * 33)
    for n in range(125):
        await client.send("ping", id=str(n))
    heard = [await client.next() for _ in range(125)]
    assert {message["id"] for message in heard} == {str(n) for n in range(125)}
    assert heard[-1]["code"] == "rate_limited"
