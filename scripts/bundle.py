"""Bundle the client into client_web/bundle, lowered for the browsers in its package.json."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from server.http.static import BUNDLE, CLIENT, VERSION_MARK

ESBUILD = CLIENT / "node_modules/.bin/esbuild"
# Old enough that an unsupported browser can run the script that tells it so.
BOOT_TARGET = "es2017"
_ENGINES = {"ios_saf": "ios"}
_NEGATED_LIMIT = re.compile(
    r"(\()?\bnot \((?P<limit>min|max)-(?P<feature>width|height|aspect-ratio):"
    r"(?P<value>[^()]+)\)(?(1)\))"
)
_OPTIONS = (
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--log-level=warning",
    "--outbase=.",
    "--loader:.svg=file",
    "--asset-names=[dir]/[name]",
)


class BundleError(Exception):
    """The source cannot be bundled. The message says what to change."""


def _targets() -> str:
    browsers = json.loads((CLIENT / "package.json").read_bytes())["browserslist"]
    pairs = (browser.split(" >= ") for browser in browsers)
    return ",".join(_ENGINES.get(name, name) + version for name, version in pairs)


def _esbuild(out: Path, *arguments: str, target: str = "") -> dict[str, Any]:
    """Returns what it read: each file's imports, by its path in the client."""
    report = out / "report.json"
    where = (f"--outdir={out}", f"--metafile={report}", f"--target={target or _targets()}")
    ran = subprocess.run(
        [ESBUILD, *_OPTIONS, *where, *arguments], cwd=CLIENT, capture_output=True, encoding="utf-8"
    )
    if ran.returncode or ran.stderr:
        raise BundleError(ran.stderr.partition("node:child_process")[0])  # Then Node's own trace.
    inputs = json.loads(report.read_bytes())["inputs"]
    report.unlink()
    return {path: each["imports"] for path, each in inputs.items()}


def _relative(pattern: str) -> list[str]:
    paths = (path.relative_to(CLIENT) for path in CLIENT.glob(pattern))
    return sorted(p.as_posix() for p in paths if p.parts[0] not in (BUNDLE, "node_modules"))


def board_faults(inputs: dict[str, Any]) -> Iterator[str]:
    """The built-in boards get nothing that an outside one cannot."""
    for path, imports in inputs.items():
        folder = "/".join(path.split("/")[:2]) + "/"
        for each in imports:
            if each["path"] != "../kit.js" and not each["path"].startswith(folder):
                yield f"{path} imports {each['path']}. A board has only its files and ../kit.js."


def _opposite_limit(negated: re.Match[str]) -> str:
    limit, feature, value = negated["limit"], negated["feature"], negated["value"]
    opposite, sign = ("max", -1) if limit == "min" else ("min", 1)
    if "/" in value:
        width, height = (1000 * int(side) for side in value.split("/"))
        return f"({opposite}-{feature}:{width + sign}/{height})"
    return f"({opposite}-{feature}:calc({value} + {sign * 0.02}px))"


def _without_negated_limits(sheet: bytes) -> bytes:
    """esbuild lowers `(width < 40rem)` to `not (min-width:40rem)`, which also needs Safari 16.4."""
    return _NEGATED_LIMIT.sub(_opposite_limit, sheet.decode()).encode()


def build() -> dict[str, bytes]:
    """Each file of the bundle, by its path. Raises `BundleError`."""
    with TemporaryDirectory() as temporary:
        out = Path(temporary)
        # Each entry imports main.js, so that and all it imports are the one shared chunk.
        scripts = ("games/kit.js", "more.js", "internals.js")
        _esbuild(out, *scripts, "--format=esm", "--splitting", "--chunk-names=app")
        _esbuild(out, "boot.js", target=BOOT_TARGET)
        # The page holds this sheet, so its pictures are found from the page's address.
        sheets = _esbuild(out, "main.css", f"--public-path=static/{VERSION_MARK}")
        sheets |= _esbuild(out, "more.css")
        boards = _relative("games/*/board.js") + _relative("games/*/board.css")
        faults = list(board_faults(_esbuild(out, *boards, "--format=esm", "--external:*/kit.js")))
        faults += [
            f"{sheet} is not used. Import it in client_web/main.css or more.css."
            for sheet in _relative("*/*.css")
            if sheet not in sheets
        ]
        if faults:
            raise BundleError("\n".join(faults))
        return {
            name: _without_negated_limits(body) if name.endswith(".css") else body
            for name, body in _files_in(out).items()
        }


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def stale(files: dict[str, bytes]) -> list[str]:
    """The paths where the bundle on disk differs from `files`."""
    kept = _files_in(CLIENT / BUNDLE)
    return sorted(name for name in {*kept, *files} if kept.get(name) != files.get(name))


def write() -> None:
    """Touches only the files that change."""
    files = build()
    for name in stale(files):
        path = CLIENT / BUNDLE / name
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
        else:
            path.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.bundle", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    try:
        if not parser.parse_args().check:
            write()
        elif names := stale(build()):
            sys.exit(f"client_web/{BUNDLE} is stale: {', '.join(names)}. Run `make generate`.")
    except BundleError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
