"""deploy/Dockerfile's commands, run without a container, and the systemd unit's restarts."""

import asyncio
import json
import os
import re
import sys
from configparser import ConfigParser
from pathlib import Path

from tests.support.launch import free_port, launched
from tests.support.servers import ROOT

DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text()


def instruction(start):
    return re.search(f"^{start} (.*)", DOCKERFILE, re.MULTILINE)[1]


async def test_the_images_command_serves_and_its_health_check_tells(tmp_path):
    env = dict(pair.split("=") for pair in instruction("ENV").split())
    assert env["SAMEBOARD_DB"].startswith(instruction("VOLUME"))
    env |= {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "PORT": str(free_port()),
        "SAMEBOARD_DB": str(tmp_path / "test.db"),
        "SAMEBOARD_HOST": "127.0.0.1",
    }

    async def health():
        command = json.loads(instruction("HEALTHCHECK .*? CMD"))
        check = await asyncio.create_subprocess_exec(*command, env=env)
        return await check.wait()

    async with launched(*json.loads(instruction("CMD")), cwd=tmp_path, env=env) as served:
        assert await health() == 0
    assert served.process.returncode == 0
    assert await health() == 1


def test_the_image_has_the_python_that_platforms_are_given():
    version = (ROOT / ".python-version").read_text().strip()
    assert set(re.findall(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE)) == {f"python:{version}-slim"}


def test_systemd_never_gives_up():
    unit = ConfigParser(strict=False)
    unit.read(ROOT / "deploy" / "sameboard.service")
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
