"""Codes and links as people type, paste and forward them."""

from urllib.parse import urljoin

import pytest

from server import codes
from tests.support.codes import CODE, TYPED


@pytest.mark.parametrize("typed", TYPED, ids=range(len(TYPED)))
def test_a_code_is_found_in_what_was_typed(typed):
    assert codes.as_typed(typed) == CODE


async def test_a_mangled_link_leads_to_its_page(server):
    meant = {
        "/R/CHK347": "/r/CHK347",
        "/chk347": "/r/CHK347",
        "/CHK347.": "/r/CHK347",
        "/r/CHK347&utm_source=x": "/r/CHK347?utm_source=x",
        "/r/CHK347).?fbclid=x": "/r/CHK347?fbclid=x",
        "/replay/ab12.": "/replay/ab12",
        "/replay/ab12%E3%80%82": "/replay/ab12",
        "/challenge/ab12?player=cd34)": "/challenge/ab12?player=cd34",
        "/Daily?game=sanddab-easy!%22": "/daily?game=sanddab-easy",
        "/.": "/",
    }
    for link, page in meant.items():
        answer = await server.get(link)
        assert answer.status == 302, link
        # Relative, so it holds under a proxy's sub-path.
        target = urljoin(f"http://site/games{link}", answer.headers["location"])
        assert target == f"http://site/games{page}"
        assert (await server.get(page)).status == 200


async def test_no_link_leads_off_the_site(server):
    for link in ("//example.org/.", "/\\example.org.", "/https://example.org)", "/nothing."):
        assert (await server.get(link)).status == 404
