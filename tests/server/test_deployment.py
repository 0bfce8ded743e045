"""deploy/nginx.conf in real nginx, before a server with the settings of the systemd unit."""

import asyncio
import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from http.client import HTTPSConnection
from urllib.parse import urljoin

import pytest
from websockets import InvalidStatus
from websockets.asyncio.client import connect

from tests.support.client import PATIENCE_S, Client, fetch
from tests.support.launch import free_port
from tests.support.servers import ROOT, Server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")),
    reason="It needs nginx and openssl (Debian: apt install nginx-light openssl).",
)
SITE = "/games/race/"


class Proxy:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.port, self.plain_port = free_port(), free_port()
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = ["openssl", *request.split(), *files.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def command(self):
        """The file as it is, but for its ports and its certificate."""
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:8000": f"127.0.0.1:{self.server.port}",
            "/etc/letsencrypt/live/example.org": str(self.folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log access.log; {scratch}\n{site} }}"
        )
        return NGINX, "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"

    async def get(self, path):
        def get():
            connection = HTTPSConnection("127.0.0.1", self.port, context=self.tls)
            connection.request("GET", path)
            answer = connection.getresponse()
            answer.body = answer.read()
            connection.close()
            return answer

        return await asyncio.to_thread(get)

    async def player(self, **options):
        options.setdefault("origin", f"https://127.0.0.1:{self.port}")
        address = f"wss://127.0.0.1:{self.port}{SITE}ws"
        client = Client(await connect(address, ssl=self.tls, proxy=None, **options))
        self.server.clients.append(client)
        await client.ask("hello", "welcome", protocol=1)
        return client


@pytest.fixture
async def proxy(tmp_path):
    unit = (ROOT / "deploy" / "sameboard.service").read_text()
    variables = re.findall(r"^Environment=SAMEBOARD_(\w+)=(.*)", unit, re.MULTILINE)
    settings = {name.lower(): value for name, value in variables} | {"db": tmp_path / "x.db"}
    async with Server(max_per_address=2, **settings) as server:
        proxy = Proxy(tmp_path, server)
        nginx = await asyncio.create_subprocess_exec(*proxy.command())
        try:
            async with asyncio.timeout(PATIENCE_S):
                while nginx.returncode is None:
                    with suppress(ConnectionError):
                        await proxy.get(f"{SITE}healthz")
                        break
                    await asyncio.sleep(0.02)
            assert nginx.returncode is None
            yield proxy
        finally:
            if nginx.returncode is None:
                nginx.kill()
            await nginx.wait()


async def test_pages_files_and_the_api_are_under_the_path(proxy):
    at = f"{SITE}r/CDFHJK"
    page = await proxy.get(at)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    base = urljoin(at, re.search(r'<base href="(.*?)"', page.body.decode())[1])
    files = re.findall(r'(?:href|src)="(static/.*?)"', page.body.decode())
    assert files
    for path in [*files, "", "api/games", "api/leaderboard?board=all", "healthz"]:
        assert (await proxy.get(urljoin(base, path))).status == 200
    assert (await proxy.get(SITE[:-1])).headers["Location"].endswith(SITE)
    plain = await fetch(proxy.plain_port, at, version="1.0")
    assert (plain.status, plain.headers["location"]) == (301, f"https://127.0.0.1{at}")


async def test_metrics_are_private_however_they_are_spelled(proxy):
    for path in ("metrics", "metrics?x", "/metrics", "%6detrics", "metrics%3F", "api/../metrics"):
        assert (await proxy.get(SITE + path)).status == 404
    assert (await proxy.server.get("/metrics")).status == 200


async def test_a_race_goes_through_the_socket(proxy):
    host, friend = await proxy.player(), await proxy.player()
    assert host.last["welcome"]["address"] == f"https://example.org{SITE}"
    await host.ask("create", "room", game="chessmith")
    await friend.ask("join", "room", room=host.room["room"])
    await proxy.server.finished_race(2, 1, clients=[host, friend])
    assert (await proxy.get(f"{SITE}api/races/{host.room['race']}")).status == 200
    with pytest.raises(InvalidStatus, match="403"):
        await proxy.player(origin="https://example.net")


async def test_each_visitor_is_counted_under_their_own_address(proxy):
    visitor = {"local_addr": ("127.0.0.2", 0)}
    for _ in range(2):
        await proxy.player(**visitor)
    with pytest.raises(InvalidStatus, match="429"):
        await proxy.player(**visitor, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    await proxy.player(local_addr=("127.0.0.3", 0))
