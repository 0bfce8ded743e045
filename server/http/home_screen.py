"""The web app manifest, by which a phone puts the site on its home screen."""

from pydantic_core import to_json

from server.http.responses import Reply

MANIFEST_PATH = "/manifest.webmanifest"
ICON_SIZES = (192, 512)
IRON = "#211c19"  # The colour of the logo's background and of the masthead.


def icon_name(size: int) -> str:
    return f"icon-{size}.png"


def manifest(name: str, version: str) -> Reply:
    """Its addresses are relative to its own, so it works under any path.

    It has no `id`, which would be relative to the host and so the same for two sites on one.
    """
    icons = [
        {
            "src": f"static/{version}/{icon_name(size)}",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    fields = {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": IRON,
        "background_color": IRON,
        "icons": icons,
    }
    return Reply(to_json(fields), "application/manifest+json")
