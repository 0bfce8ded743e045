"""Follows docs/write-a-game.md as it is written, in a new environment outside the checkout.

pip and each process are slow to start, so the tutorial's one server also shows the rest of what
only a real installation can.
"""

import json
import re

import sameboard
from server.cli.main import main
from tests.support.environment import Environment
from tests.support.games import edit
from tests.support.launch import launched
from tests.support.servers import ROOT

BLOCKS = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/write-a-game.md").read_text(), re.DOTALL)


def apply(diff, folder):
    header, *lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    edit(folder / header.removeprefix("---").strip(), old, new)


def add_broken_package(user):
    (user.site / "moth.py").write_text("raise ImportError('No module named wings.\\nSorry.')")
    (info := user.site / "moth-2.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: moth\nVersion: 2.0\n")
    (info / "entry_points.txt").write_text("[sameboard.games]\nmoth = moth:GAME\n")
    return (
        "The game 'moth' of the package moth 2.0 is left out: "
        "ImportError: No module named wings. Sorry. (site-packages/moth.py, line 1)."
    )


async def race_beside_a_broken_package(user, command):
    """Leaves the race's record in race.json."""
    line = add_broken_package(user)
    variables = user.variables | {"PORT": "0", "SAMEBOARD_GAMES": "moth,lanterns,chessmith"}
    async with launched(*command.split(), cwd=user.folder, env=variables) as served:
        offered = (await served.api("games"))["games"]
        assert [game["title"] for game in offered] == ["Lanterns", "Chessmith"]
        (host,) = await served.lobby(1, "lanterns", countdown=1)
        for file in ("board.js", "board.css", "picture.svg"):
            path = f"/static/{host.last['welcome']['client']}/games/lanterns/{file}"
            assert (await served.get(path)).status == 200
        await host.ask("start", "board")
        await host.move("c3")
        race = (await host.ask("resign", "results"))["race"]
        replay = await served.api(f"races/{race}/replay?player={host.player}")
        assert replay["frames"][-1]["view"] == host.board["view"]
        (user.folder / "race.json").write_text(json.dumps(await served.api(f"races/{race}")))
        async with sameboard.connect(served.url, name="Wick", bot=True) as player:
            daily = await player.daily("lanterns")
            while not daily.done:
                await daily.play(daily.view["legal"][0])
            assert (await daily.result()).unranked is None
    assert [each.split(" ", 2)[2] for each in served.log.splitlines() if "INFO" not in each] == [
        f"WARNING game_left_out cause={line!r}"
    ]


async def test_the_tutorial_does_what_it_says(tmp_path, capsys):
    user, output = Environment(tmp_path), ""
    for kind, text in BLOCKS:
        if text == "sameboard serve\n":
            await race_beside_a_broken_package(user, text)
        elif kind == "sh":
            status, output = user.run(text)
            assert status == ("does not pass" in output), output
        elif kind == "text":
            assert text in output
        elif kind == "diff":
            apply(text, tmp_path)
        else:
            assert kind == "pycon"
            (tmp_path / "session.txt").write_text(text)
            assert user.run("python -m doctest session.txt") == (0, "")
    assert "Ran 2 tests" in output
    assert status == 0

    holds = "The record holds: lanterns, runs: 1, moves: 1.\n"
    assert user.run("sameboard verify race.json") == (0, holds)
    assert main(["verify", str(tmp_path / "race.json")]) == 1  # Here it is not installed.
    assert "version '1' of 'lanterns' is not installed" in capsys.readouterr().out
