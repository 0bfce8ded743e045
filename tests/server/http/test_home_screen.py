"""The manifest, its icons, and the picture of a link's preview."""

import re
import struct
from urllib.parse import urljoin

import pytest

from tests.support.servers import Server

PUBLIC = "https://example.org/games/race/"


async def png_size(server, path):
    answer = await server.get(path)
    assert (answer.status, answer.body[1:4]) == (200, b"PNG")
    return "{}x{}".format(*struct.unpack(">II", answer.body[16:24]))


async def preview_of(server, path, **options):
    html = (await server.get(path, **options)).body.decode()
    return re.search(r'"og:image" content="(.*?)"', html)[1]


async def test_the_manifest_has_the_sites_name_and_stays_under_its_path(tmp_path):
    async with Server(tmp_path / "x.db", site_name='Class "4b"') as server:
        html = (await server.get("/r/CDFHJK")).body.decode()
        link = re.search(r'"manifest" href="(.*?)"', html)[1]
        manifest = (await server.get(f"/{link}")).json
        assert manifest["name"] == 'Class "4b"'
        at = urljoin(PUBLIC, link)
        assert urljoin(at, manifest["start_url"]) == urljoin(at, manifest["scope"]) == PUBLIC
        for icon in manifest["icons"]:
            path = urljoin(at, icon["src"]).removeprefix(PUBLIC)
            assert await png_size(server, f"/{path}") == icon["sizes"]
        touch_icon = re.search(r'"apple-touch-icon" href="(.*?)"', html)[1]
        assert await png_size(server, f"/{touch_icon}") == "192x192"


async def test_every_link_has_the_same_picture_at_the_public_address(tmp_path):
    async with Server(tmp_path / "x.db", public_url=PUBLIC) as server:
        (url,) = {await preview_of(server, path) for path in ("/", "/r/CDFHJK", "/c/abc")}
        assert await png_size(server, url.replace(PUBLIC, "/")) == "1200x630"


@pytest.mark.parametrize(
    ("headers", "start"),
    [
        ({"Host": "race.test:8000"}, "http://race.test:8000/static/"),
        ({"Host": "race.test", "X-Forwarded-Proto": "https"}, "https://race.test/static/"),
        ({"Host": 'a"><b'}, "../static/"),
    ],
)
async def test_without_a_public_address_the_picture_is_at_the_host_asked(server, headers, start):
    assert (await preview_of(server, "/r/CDFHJK", headers=headers)).startswith(start)
