"""Makes sure of a Chromium for the browser tests: one that is installed, or else Playwright's."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium-headless-shell",  # The same engine with no window around it, and so cheaper.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def installed_chromium():
    """None stands for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


if __name__ == "__main__" and not installed_chromium():
    fetch = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if fetch.returncode:
        sys.exit("Install Chromium (Debian: apt install chromium), or set CHROMIUM to its path.")
