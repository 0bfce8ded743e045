"""The browser client. It is read into memory once, so no request can name a file on the disk."""

import re
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from server.http.languages import catalogue_files, offered
from server.http.links import tidied
from server.http.responses import FOREVER, Reply

CLIENT = Path(__file__).resolve().parents[2] / "client_web"

_KINDS = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_PITCH = "Everyone gets the same puzzle board, and the best score wins. No sign-up."
# A page's title and one line, which chat apps show for a link. None of them looks a room up, or
# they would be a way to test codes.
_PAGES = {
    "/": ("Sameboard", _PITCH),
    "/r/[^/]+": ("Join my race on Sameboard", f"You are invited to a race. {_PITCH}"),
    "/room": ("Your room on Sameboard", _PITCH),
    "/daily": ("Today's daily on Sameboard", "One board for the whole world, and one attempt."),
    "/leaderboard": ("Leaderboards on Sameboard", "The best of today, this week and all time."),
    "/scores": ("Recent games on Sameboard", "Each with its replay."),
    "/replay/[^/]+": ("A replay on Sameboard", "Watch the race again, move by move."),
    "/challenge/[^/]+": ("Beat my run on Sameboard", "Race my ghost on the same board."),
    "/c/[^/]+": ("Join my club on Sameboard", "One puzzle a day, and a table of our own."),
    "/clubs": ("Clubs on Sameboard", "One puzzle a day, and a table of your own."),
    "/(clubs|runs)/[^/]+": ("A club on Sameboard", "Only its members can see it."),
    "/series/[^/]+": ("A series on Sameboard", "The standings, round by round."),
    "/e/[^/]+": ("An event on Sameboard", "See when it starts, sign up, and race."),
    "/new-event": ("Schedule an event on Sameboard", _PITCH),
    "/me": ("Your page on Sameboard", _PITCH),
    "/learn": ("How to play on Sameboard", "Learn it on a live board in a minute."),
    "/privacy": ("Privacy on Sameboard", "What is stored, what is public, and how to erase it."),
    "/embed": ("Sameboard", _PITCH),
}


def _words_of(path: str) -> tuple[str, str] | None:
    trimmed = path.removesuffix("/") or "/"
    return next((words for at, words in _PAGES.items() if re.fullmatch(at, trimmed)), None)


def _paths_in(folder: Path) -> Iterator[Path]:
    """Every file but those of `node_modules`, where a checkout has the client's checkers."""
    for path in folder.iterdir():
        if not path.is_dir():
            yield path
        elif path.name != "node_modules":
            yield from _paths_in(path)


class StaticFiles:
    """The client's scripts, styles and pictures, and the one HTML page that loads them."""

    def __init__(self, name: str = "Sameboard", contact: str = "") -> None:
        self._name, self._contact = name, contact
        files = {
            path.relative_to(CLIENT).as_posix(): path.read_bytes()
            for path in sorted(_paths_in(CLIENT))
            if path.suffix in _KINDS
        }
        files |= catalogue_files(CLIENT)
        self._languages = " ".join(offered(CLIENT))
        # Every file's address holds this, so an upgrade changes them all at once.
        self.version = sha256(repr(files).encode()).hexdigest()[:10]
        self._files = {
            f"/static/{self.version}/{name}": Reply(
                body, _KINDS.get(Path(name).suffix, "application/json"), cache=FOREVER
            )
            for name, body in files.items()
        }
        self._shell = Template((CLIENT / "index.html").read_text("utf-8"))

    def file(self, path: str) -> Reply | None:
        return self._files.get(path)

    def page(self, target: str) -> Reply:
        """The one shell that every page starts as. For an unknown path it is a 404."""
        path, meant = target.partition("?")[0], tidied(target)
        # Relative, so the site works under any path without being told of it.
        base = "../" * (path.count("/") - 1) or "./"
        if meant != target and _words_of(meant.partition("?")[0]):
            return Reply(b"", "text/plain", HTTPStatus.FOUND, location=base + meant[1:])
        words = _words_of(path)
        title, description = words or ("Sameboard has no such page", _PITCH)
        html = self._shell.substitute(
            base=base,
            site=escape(self._name),
            contact=escape(self._contact),
            version=self.version,
            languages=escape(self._languages),
            title=escape(title.replace("Sameboard", self._name)),
            description=escape(description),
        )
        status = 200 if words else 404
        return Reply(html.encode(), "text/html; charset=utf-8", status, frameable=path == "/embed")
