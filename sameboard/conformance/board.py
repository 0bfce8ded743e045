"""What can be told of a browser board without running it."""

import re
from collections.abc import Iterator

from sameboard.conformance.promise import Failure
from shared.game import AnyGame

MOUNTS = "board.js exports `mount`."
IMPORTS = "A board imports only its own files and ../kit.js."

_COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(
    r"""^\s*(?:import|export)\s*(?:[\w\s{},*$]*?\bfrom\s*)?["']([^"']+)["']""", re.M
)
_MOUNT = re.compile(r"\bexport\s*(?:(?:function|const|let)\s+mount\b|\{[^}]*\bmount\b|\*)")


def check(game: AnyGame) -> Iterator[Failure]:
    folder = game.board.resolve()
    kit = folder.parent / "kit.js"
    for path in sorted(folder.rglob("*.js")):
        source = _COMMENT.sub("", path.read_text("utf-8", errors="replace"))
        if path == folder / "board.js" and not _MOUNT.search(source):
            yield Failure(MOUNTS, f"{path} does not.")
        for name in _IMPORT.findall(source):
            target = (path.parent / name).resolve()
            own = target.is_relative_to(folder) and target.is_file()
            if not (name.startswith(".") and (own or target == kit)):
                yield Failure(IMPORTS, f"{path} imports {name!r}.")
