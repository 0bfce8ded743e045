"""The wheel and the Procfile, as a platform would use them."""

import os
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

from packaging.specifiers import SpecifierSet

from server.http.static import StaticFiles
from shared.games import GAMES
from tests.support.launch import free_port, launched
from tests.support.servers import ROOT


def python(*args):
    subprocess.run([sys.executable, "-m", *args], cwd=ROOT, check=True, capture_output=True)


def install_wheel(folder):
    python("hatchling", "build", "--target", "wheel", "--directory", folder)
    (wheel,) = folder.glob("*.whl")
    offline = ("--no-index", "--no-deps", "--no-compile", "--disable-pip-version-check")
    python("pip", "install", *offline, "--target", folder / "installed", wheel)
    return folder / "installed"


async def test_a_wheel_serves_the_whole_site_from_any_folder(tmp_path):
    installed = install_wheel(tmp_path)
    client = [path for path in (installed / "client_web").rglob("*") if path.is_file()]
    kinds = {path.suffix for path in client if path.parent.name != "locales"}
    assert kinds == {".html", ".js", ".css", ".svg", ".png", ".LICENSE"}
    assert not (installed / "client_web" / "node_modules").exists()
    catalogues = [
        path.relative_to(ROOT)
        for package in ("server", "shared", "client_web")
        for path in (ROOT / package).rglob("locales/*.json")
        if "node_modules" not in path.parts
    ]
    assert {Path("server/locales/en.json"), Path("shared/games/chessmith/locales/en.json")} <= set(
        catalogues
    )
    assert [path for path in catalogues if not (installed / path).is_file()] == []
    # Shows that it is the installed copy that serves, and not this checkout.
    page = installed / "client_web" / "index.html"
    page.write_text(page.read_text() + "<!-- installed -->")

    command = (installed / "bin" / "sameboard", "serve", "--port", "0")
    async with launched(*command, cwd=tmp_path, env={"PYTHONPATH": str(installed)}) as served:
        assert (await served.get("/")).body.endswith(b"<!-- installed -->")
        player = await served.player()
        assert player.last["welcome"]["client"] == StaticFiles(GAMES).version  # Of every file.
        for game in GAMES.current:
            assert (await served.api(f"lesson?game={game}"))["view"]
        assert (await player.ask("daily", "board", game="chessnuts"))["view"]
    assert (tmp_path / "sameboard.db").exists()
    assert served.process.returncode == 0
    assert {line.split()[2] for line in served.log.splitlines()} == {"INFO"}


def test_the_source_archive_leaves_the_installed_checkers_out(tmp_path):
    assert (ROOT / "client_web" / "node_modules").exists(), "Run `make check` first."
    python("hatchling", "build", "--target", "sdist", "--directory", tmp_path)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        names = archive.getnames()
    assert any(name.endswith("client_web/main.js") for name in names)
    assert not any("node_modules" in name for name in names)


def test_the_root_looks_like_a_python_app_to_a_platform():
    assert not (ROOT / "package.json").exists(), "Heroku and Dokku would build a Node app."
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (ROOT / ".python-version").read_text().strip() in SpecifierSet(
        project["requires-python"]
    )


async def test_the_procfile_serves_on_port_and_warns_of_a_dynos_disk(tmp_path):
    kind, command = (ROOT / "Procfile").read_text().strip().split(": ")
    port = free_port()
    env = {
        "PORT": str(port),
        "DYNO": "web.1",
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
    }
    async with launched("sh", "-c", f"exec {command}", cwd=tmp_path, env=env) as served:
        assert (kind, served.port) == ("web", port)
        assert (await served.get("/healthz")).status == 200
        # The dyno's own address would be of no use in an invite.
        assert (await served.player()).last["welcome"]["address"] is None
    assert "wiped at each restart" in served.log
    assert served.process.returncode == 0
