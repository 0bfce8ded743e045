"""Follows docs/write-a-game.md as it is written, in a new environment outside the checkout."""

import re

from tests.support.environment import Environment
from tests.support.games import edit
from tests.support.launch import launched
from tests.support.servers import ROOT

BLOCKS = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/write-a-game.md").read_text(), re.DOTALL)


def apply(diff, folder):
    header, *lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    edit(folder / header.removeprefix("---").strip(), old, new)


async def test_the_tutorial_does_what_it_says(tmp_path):
    user, output = Environment(tmp_path), ""
    for kind, text in BLOCKS:
        if text == "sameboard serve\n":
            variables = user.variables | {"PORT": "0"}
            async with launched(*text.split(), cwd=tmp_path, env=variables) as served:
                assert (await served.api("games"))["games"][-1]["title"] == "Lanterns"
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
