"""A game that pip has installed, in the real command's own processes."""

import asyncio
import json

from tests.support.environment import Environment
from tests.support.launch import launched
from tests.support.servers import sameboard

PROGRAM = """
import asyncio, sys, sameboard

async def main():
    async with sameboard.connect(sys.argv[1], name="Wick", bot=True) as player:
        race = await player.daily("lanterns")
        for _ in range(3):
            await race.play(race.view["legal"][0])
        print(race.view["left"])

asyncio.run(main())
"""


def add_broken_package(user):
    (user.site / "moth.py").write_text("raise ImportError('No module named wings.\\nSorry.')")
    (info := user.site / "moth-2.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: moth\nVersion: 2.0\n")
    (info / "entry_points.txt").write_text("[sameboard.games]\nmoth = moth:GAME\n")
    return (
        "The game 'moth' of the package moth 2.0 is left out: "
        "ImportError: No module named wings. Sorry."
    )


async def test_an_installed_game_is_served_raced_and_verified_beside_a_broken_one(tmp_path):
    user = Environment(tmp_path)
    status, output = user.run("sameboard new-game lanterns; pip install ./lanterns; rm -r lanterns")
    assert status == 0, output
    line = add_broken_package(user)

    command = ("sameboard", "serve", "--port", "0", "--games", "moth,lanterns,chessmith")
    async with launched(*command, cwd=tmp_path, env=user.variables) as served:
        offered = (await served.api("games"))["games"]
        assert [game["id"] for game in offered] == ["lanterns", "chessmith"]
        (host,) = await served.lobby(1, "lanterns", countdown=1)
        for file in ("board.js", "board.css", "picture.svg"):
            path = f"/static/{host.last['welcome']['client']}/games/lanterns/{file}"
            assert (await served.get(path)).status == 200
        await host.ask("start", "board")
        await host.move("c3")
        race = (await host.ask("resign", "results"))["race"]
        replay = await served.api(f"races/{race}/replay?player={host.player}")
        assert replay["frames"][-1]["view"] == host.board["view"]
        (tmp_path / "race.json").write_text(json.dumps(await served.api(f"races/{race}")))
        played = await asyncio.to_thread(user.run, f"python - {served.url}", PROGRAM)
        assert played == (0, "27\n")
    assert [each.split(" ", 2)[2] for each in served.log.splitlines() if "INFO" not in each] == [
        f"WARNING game_left_out cause={line!r}"
    ]

    holds = "The record holds: lanterns, runs: 1, moves: 1.\n"
    assert user.run("sameboard verify race.json") == (0, holds)
    assert user.run("sameboard check-game moth") == (1, f"{line}\n")
    status, output = await sameboard("verify", tmp_path / "race.json")  # Where it is not installed.
    assert status == 1
    assert "version '1' of 'lanterns' is not installed" in output
