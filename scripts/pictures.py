"""Draw the home screen's icons and the link preview from the logo and the games' pictures."""

import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from server.http.home_screen import ICON_SIZES, IRON, icon_name
from server.http.static import CLIENT

PREVIEW = (1200, 630)


def image(path: Path, style: str) -> str:
    data = b64encode(path.read_bytes()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" style="{style}">'


def icon() -> str:
    """Android may crop an icon to a circle four fifths as wide."""
    return image(CLIENT / "logo.svg", "width: 70vw")


def preview() -> str:
    """It has no words, so it suits a site of any name and a reader of any language."""
    pictures = sorted(CLIENT.glob("games/*/picture.svg"))
    games = [image(path, "width: 380px; border-radius: 20px") for path in pictures]
    logo = image(CLIENT / "logo.svg", "width: 290px; grid-area: 1 / 2 / 3")
    layout = "display: grid; grid-template-columns: repeat(3, auto); place-items: center; gap: 30px"
    return f'<div style="{layout}">{logo}{"".join(games)}</div>'


def main() -> None:
    drawings = {icon_name(size): (icon(), (size, size)) for size in ICON_SIZES}
    drawings["preview.png"] = (preview(), PREVIEW)
    style = f"margin: 0; height: 100vh; display: grid; place-items: center; background: {IRON}"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (content, (width, height)) in drawings.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f'<!doctype html><body style="{style}">{content}')
            page.screenshot(path=CLIENT / name)


if __name__ == "__main__":
    main()
