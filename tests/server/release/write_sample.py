"""Has the first release write one of everything that it stores, into the folder that is named.

This runs on that release's code and test helpers, not on today's: see test_upgrade.py.
"""

import asyncio
import csv
import json
import sys
from pathlib import Path

from shared.games import GAMES
from shared.games.chessnuts.pack import Puzzle, built_in
from tests.support.servers import Server, sameboard, stored


async def write_pack(pack):
    source = pack.with_suffix(".csv")
    puzzles = map(Puzzle.from_line, built_in("1").lines[::250])
    with source.open("w", newline="") as file:
        rows = [(fen, " ".join(moves), rating) for rating, fen, moves in puzzles]
        csv.writer(file).writerows([("FEN", "Moves", "Rating"), *rows])
    status, output = await sameboard("pack", source, pack)
    assert status == 0, output
    source.unlink()


def race_of(clients):
    return clients[0].last["results"]["race"]


async def finish_unranked_races(server):
    """Between them, their runs have the reasons that a room can give for not ranking one."""
    races = []
    for settings in ({"seed": "chosen"}, {"seconds": 60}):
        clients = await server.finished_race(1, clients=await server.lobby(1, **settings))
        races.append(race_of(clients))

    (host,) = await server.race(1)
    races.append((await host.ask("end", "results"))["race"])

    for has_moved in (False, True):
        host, guest = await server.race(2)
        if has_moved:
            await guest.move()
        await host.ask("remove", "room", player=guest.player)
        races.append((await host.ask("resign", "results"))["race"])

    (hasty,) = await server.race(1)
    deal = server.run_of(hasty.room["room"], hasty.player).deal
    for move in deal.game.solution(deal.start())[:30]:
        await hasty.move(move)
    races.append((await hasty.ask("resign", "results"))["race"])
    return races


async def begin_races(server, rival):
    """One racer in each kind of race, by a name for that kind."""
    racers = {}
    (racers["private"],) = with_bot = await server.lobby(1)
    await racers["private"].ask("add_bot", "room", strength="hard")
    await server.start_race(with_bot)
    entrants = server.room(racers["private"].room["room"]).race.entrants.values()
    (bot,) = (entrant for entrant in entrants if entrant.bot)
    while bot.script is None:  # noqa: ASYNC110  A worker is thinking, and gives no signal.
        await asyncio.sleep(0.05)

    (racers["seeded"],) = await server.race(1, seed="chosen")
    (racers["custom"],) = await server.race(1, "chessnuts-custom")
    racers["daily"], racers["challenge"] = await server.player(), await server.player()
    await racers["daily"].ask("daily", "board", game="chessmith")
    await racers["challenge"].ask("challenge", "room", race=race_of([rival]), player=rival.player)
    await server.advance(3000)
    await racers["challenge"].expect("board")
    for _ in range(2):
        await server.advance(1000)
        for racer in racers.values():
            await server.play(racer)
    assert bot.run.moves
    return racers


async def write_sample(folder, scratch):
    await write_pack(folder / "puzzles.pack")
    async with Server(scratch, puzzles=folder / "puzzles.pack") as server:
        races = await finish_unranked_races(server)
        for game in [*GAMES.current, "chessnuts-custom"]:
            races.append(race_of(await server.finished_race(3, game=game)))

        early = await server.player()
        await early.ask("daily", "board", game="chessmith")
        await early.move()
        await early.ask("resign", "results")

        series = await server.finished_race(5, 3, 1)
        await server.finished_race(2, 6, 4, clients=series)
        host = series[0]
        racers = await begin_races(server, host)

        paths = [f"races/{race}" for race in (*races, race_of(series))]
        paths += [f"leaderboard?board={kind}" for kind in ("daily", "week", "all", "rating")]
        paths += ["recent", f"players/{host.player}", f"daily?player={early.player}"]
        sheet = await server.get(f"/api/series/{host.room['series']}/results.csv")
        seen = {
            "now": server.clock.now(),
            "api": {path: await server.api(path) for path in paths},
            "series": {
                "tokens": [client.token for client in series],
                "room": host.room["room"],
                "results": host.last["results"],
                "csv": sheet.body.decode(),
            },
            "racers": {
                kind: {"token": racer.token, "race": racer.room["race"], "board": racer.board}
                for kind, racer in racers.items()
            },
        }
        record = await server.get(f"/api/races/{race_of(series)}")
        (folder / "record.json").write_bytes(record.body)
        (folder / "seen.json").write_text(json.dumps(seen) + "\n")
        # Copied while the server runs, so the rooms are as a crash would leave them.
        stored(scratch, "VACUUM INTO ?", str(folder / "database.sqlite"))


if __name__ == "__main__":
    assert Path(sys.modules["shared"].__file__).is_relative_to(Path.cwd()), "Not the release."
    asyncio.run(write_sample(Path(sys.argv[1]), Path.cwd() / "scratch.db"))
