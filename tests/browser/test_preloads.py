"""The two lists of modules that are fetched ahead say just what the imports say."""

import posixpath
import re
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client_web"


def imported_by(entry):
    """Every module that must arrive before `entry` can run."""
    found, waiting = set(), [entry]
    while waiting:
        module = waiting.pop()
        for path in re.findall(r'^import [^;]*?"(.+?)";', (CLIENT / module).read_text(), re.M):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if needed not in found:
                found.add(needed)
                waiting.append(needed)
    return found


def test_the_page_preloads_what_it_starts_with():
    page = (CLIENT / "index.html").read_text()
    listed = re.findall(r'"modulepreload" href="static/\$\{version\}/(.+?)"', page)
    assert set(listed) == imported_by("main.js")


def test_a_room_preloads_the_rest_of_what_it_needs():
    source = (CLIENT / "core/release.js").read_text()
    listed = re.findall(r'"(.+?)"', re.search(r"ROOM_MODULES = \[(.*?)\];", source, re.S)[1])
    assert set(listed) == imported_by("screens/room.js") - imported_by("main.js")
