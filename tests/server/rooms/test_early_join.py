"""A `join` with `keep_race`, which a page sends before it knows whether its player is racing."""


async def test_it_leaves_a_lobby_and_returns_to_a_race_but_never_resigns_one(server):
    (first,), (second,) = await server.lobby(1), await server.lobby(1)
    guest = await server.player()
    for host in (second, first):
        await guest.ask("join", "room", room=host.room["room"], keep_race=True)
    await server.start_race([first])
    refusal = await guest.ask("join", "error", room=second.room["room"], keep_race=True)
    assert refusal["reason"] == "session.racing"
    assert server.room(first.room["room"]).is_racing(guest.player)
    await guest.ask("join", "room", room=first.room["room"].lower(), keep_race=True)
