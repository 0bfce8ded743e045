"""The browser client. It is read into memory once, so no request can name a file on the disk."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from pydantic_core import to_json

from server.http.answers import game_list
from server.http.home_screen import MANIFEST_PATH, manifest
from server.http.languages import catalogue_files, offered
from server.http.page import Page
from server.http.responses import FOREVER, JSON, Reply
from shared.registry import Registry

CLIENT = Path(__file__).resolve().parents[2] / "client_web"
BUNDLE = "bundle"  # The folder of CLIENT that `make generate` writes.
VERSION_MARK = "VERSION"  # Stands for the version in the addresses of main.css.

# Files of other kinds are not served.
_KINDS = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": JSON,
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
}
_PICTURES = (".svg", ".png")
# The client adds this to a name to try a module again: see `loadPart` in core/release.js.
_RETRY_MARK = re.compile(r"~\d+")


def _files_in(folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.name.startswith(".") or path.name in ("node_modules", "locales"):
            continue
        if path.is_dir():
            yield from _files_in(path, f"{prefix}{path.name}/")
        elif path.suffix in _KINDS:
            yield prefix + path.name, path.read_bytes()


def _client_files(games: Registry) -> dict[str, bytes]:
    """Each board's folder as it is written, and over that the bundle, with the built-in ones."""
    files = {p.name: p.read_bytes() for p in sorted(CLIENT.iterdir()) if p.suffix in _PICTURES}
    for family, folder in sorted({game.family: game.board for game in games.entries}.items()):
        files.update(_files_in(folder, f"games/{family}/"))
    files.update(_files_in(CLIENT / BUNDLE))
    files.update(catalogue_files(CLIENT, games, first=files["app.js"], more=files["more.js"]))
    return files


class StaticFiles:
    """The client's scripts, styles and pictures, and the one HTML page that loads them."""

    def __init__(
        self, games: Registry, name: str = "Sameboard", contact: str = "", url: str | None = None
    ) -> None:
        files = _client_files(games)
        # Every file's address holds this, so an upgrade changes them all at once.
        self.version = sha256(repr(files).encode()).hexdigest()[:10]
        languages = " ".join(offered(CLIENT))
        self.page = Page(
            (CLIENT / "index.html").read_text("utf-8"),
            {"site": name, "contact": contact, "version": self.version, "languages": languages},
            script=files.pop("boot.js").decode(),
            styles=files.pop("main.css").decode().replace(f"/{VERSION_MARK}/", f"/{self.version}/"),
            games=to_json(game_list(games)).decode(),
            public_url=url,
        )
        self._files = {
            f"/static/{self.version}/{name}": Reply(body, _KINDS[Path(name).suffix], cache=FOREVER)
            for name, body in files.items()
        }
        self._files[MANIFEST_PATH] = manifest(name, self.version)

    def file(self, path: str) -> Reply | None:
        return self._files.get(path) or self._files.get(_RETRY_MARK.sub("", path, count=1))
