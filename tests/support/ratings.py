"""Playing rated races, and reading what they changed."""

from server.clock import SECOND
from tests.server.store.results import do_chores
from tests.server.ws.raw import until


async def changes(server, race, player):
    return await server.api(f"races/{race}/changes?player={player}")


async def gains(server, race, *players):
    found = [(await changes(server, race, player))["rating"] for player in players]
    return [each and each["after"] - each["before"] for each in found]


async def play(server, moves):
    for client, count in moves.items():
        for _ in range(count):
            server.clock.advance(SECOND)
            await server.play(client)


async def chores(server):
    await do_chores(server.app.db, server.clock.wall(), server.app.writer.node)


async def race_a_bot(server, game, strength):
    """A host who has made one move, and the bot, which has yet to make its first."""
    (host,) = await server.lobby(1, game)
    await host.ask("add_bot", "room", strength=strength)
    await server.start_race([host])
    bot = server.room(host.room["room"]).race.entrants["bot-1"]
    await until(lambda: bot.script)
    await server.play(host)
    return host, bot
