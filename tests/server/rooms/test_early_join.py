"""A `join` with `keep_seat`, which a page sends before it knows where its player sits."""


async def test_it_joins_or_returns_but_never_gives_a_seat_up(server):
    (first,), (second,) = await server.lobby(1), await server.lobby(1)
    guest = await server.player()
    for _ in range(2):
        await guest.ask("join", "room", room=first.room["room"].lower(), keep_seat=True)
    refusal = await guest.ask("join", "error", room=second.room["room"], keep_seat=True)
    assert refusal["reason"] == "session.seated"
    assert guest.player in server.room(first.room["room"]).members
    assert guest.player not in server.room(second.room["room"]).members
