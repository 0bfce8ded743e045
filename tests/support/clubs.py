"""Clubs for tests, made and read as a client would."""


def as_player(client):
    return {"Authorization": f"Bearer {client.token}"}


async def read(server, client, path):
    answer = await server.get(f"/api/{path}", headers=as_player(client))
    assert answer.status == 200, answer.body
    return answer.json


async def found_club(server, *names, title="Tuesday Smiths"):
    """Returns the `club` answer and a connection for each name, the owner's first."""
    owner, *others = members = [await server.player(name) for name in names]
    club = await owner.ask("create_club", "club", name=title)
    for member in others:
        await member.ask("join_club", "club", code=club["code"])
    return club, members


async def play_daily(server, client, moves, game="chessmith"):
    """Plays that many moves, a second apart, and resigns. Returns the run's standing and race."""
    await client.ask("daily", "board", game=game)
    while client.board["n"] < moves and not client.board["done"]:
        server.clock.advance(1000)
        await server.play(client)
    results = await client.ask("resign", "results")
    return {**results["standings"][0], "race": results["race"]}
