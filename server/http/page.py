"""The one HTML page. It carries what a first screen needs, to save a phone round trips."""

import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from html import escape
from http import HTTPStatus
from string import Template

from websockets import Headers

from server.http.links import tidied
from server.http.responses import HTML, Reply

_Preview = tuple[str, str]

_PITCH = "Everyone gets the same puzzle board, and the best score wins. No sign-up."
# A page's title and one line, which chat apps show for a link. None of them looks a room up, or
# they would be a way to test codes.
_PAGES: dict[str, _Preview] = {
    "/": ("Sameboard", _PITCH),
    "/r/[^/]+": ("Join my race on Sameboard", f"You are invited to a race. {_PITCH}"),
    "/room": ("Your room on Sameboard", _PITCH),
    "/daily": ("Today's daily on Sameboard", "One board for the whole world, and one attempt."),
    "/leaderboard": (
        "Leaderboards on Sameboard",
        "The best of the day and the month, and ratings.",
    ),
    "/scores": ("Recent games on Sameboard", "Each with its replay."),
    "/replay/[^/]+": ("A replay on Sameboard", "Watch the race again, move by move."),
    "/challenge/[^/]+": ("Beat my run on Sameboard", "Race my ghost on the same board."),
    "/c/[^/]+": ("Join my club on Sameboard", "One puzzle a day, and a table of our own."),
    "/clubs": ("Clubs on Sameboard", "One puzzle a day, and a table of your own."),
    "/(clubs|runs)/[^/]+": ("A club on Sameboard", "Only its members can see it."),
    "/series/[^/]+": ("A series on Sameboard", "The standings, round by round."),
    "/e/[^/]+": ("An event on Sameboard", "See when it starts, sign up, and race."),
    "/new-event": ("Schedule an event on Sameboard", _PITCH),
    "/players/[^/]+": ("A player on Sameboard", "Their bests, ratings and races."),
    "/me": ("Your page on Sameboard", _PITCH),
    "/learn": ("How to play on Sameboard", "Learn it on a live board in a minute."),
    "/privacy": ("Privacy on Sameboard", "What is stored, what is public, and how to erase it."),
    "/embed": ("Sameboard", _PITCH),
}


def _preview_of(path: str) -> _Preview | None:
    trimmed = path.removesuffix("/") or "/"
    return next((shown for at, shown in _PAGES.items() if re.fullmatch(at, trimmed)), None)


def _allowing(directive: str, inline: str) -> str:
    return f"{directive} 'self' 'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


def _root_asked(headers: Headers) -> str | None:
    """The site's address by the request's own account, if that is well formed."""
    scheme = "https" if "https" in headers.get_all("X-Forwarded-Proto") else "http"
    host = ",".join(headers.get_all("Host"))
    return f"{scheme}://{host}/" if re.fullmatch(r"[\w.:\[\]-]{1,255}", host) else None


class Page:
    """`template` is index.html. Of what fills it, only `texts` are escaped as HTML."""

    def __init__(
        self,
        template: str,
        texts: Mapping[str, str],
        *,
        script: str,
        styles: str,
        games: str,
        public_url: str | None,
    ) -> None:
        self._public_url = public_url
        self._template = Template(template)
        self._site = texts["site"]
        self._values = {name: escape(text) for name, text in texts.items()}
        # A game's title could otherwise close the element that holds the list.
        self._values |= {"script": script, "styles": styles, "games": games.replace("<", "\\u003c")}
        self._policy = (_allowing("script-src", script), _allowing("style-src", styles))
        self._prepared = lru_cache(maxsize=64)(self._prepare)

    def reply(self, target: str, headers: Headers) -> Reply:
        """For an unknown path it is a 404."""
        path, meant = target.partition("?")[0], tidied(target)
        # Relative, so the site works under any path without being told of it.
        base = "../" * (path.count("/") - 1) or "./"
        if meant != target and _preview_of(meant.partition("?")[0]):
            return Reply(b"", "text/plain", HTTPStatus.FOUND, location=base + meant[1:])
        # Chat apps need a whole address for the picture of a link.
        root = self._public_url or _root_asked(headers) or base
        return self._prepared(base, root, _preview_of(path), path.removesuffix("/") == "/embed")

    def _prepare(self, base: str, root: str, preview: _Preview | None, embed: bool) -> Reply:
        title, description = preview or ("Sameboard has no such page", _PITCH)
        html = self._template.substitute(
            self._values,
            base=base,
            root=escape(root),
            title=escape(title.replace("Sameboard", self._site)),
            description=escape(description),
            # An embed connects when it is played, so that merely seeing it creates no player.
            connect="later" if embed else "now",
        )
        status = 200 if preview else 404
        return Reply(html.encode(), HTML, status, frameable=embed, policy=self._policy).prepare()
