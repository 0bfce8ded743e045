"""The commands for a game's author: `new-game` and `check-game`."""

import keyword
import re
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

from sameboard.conformance import check_game
from shared.games import GAMES, LEFT_OUT
from shared.plugins import GAME_ID, GAME_ID_RULE, is_of
from shared.registry import UnknownGame

EXAMPLE = Path(__file__).with_name("example-game")


class CannotAuthor(Exception):
    """The message is for the person at the command line."""


def new_game(game_id: str, folder: Path | None) -> int:
    """Copy the example game under another name."""
    if not GAME_ID.fullmatch(game_id):
        raise CannotAuthor(f"A game's id is {GAME_ID_RULE}. {game_id!r} is not.")
    if any(game_id in (game.id, game.family) for game in GAMES.entries):
        raise CannotAuthor(f"A game {game_id!r} is installed already. Choose another id.")
    folder, package = folder or Path(game_id), _package_for(game_id)
    names = {
        "example-game": game_id,
        "example_game": package,
        "Example Game": game_id.replace("-", " ").title(),
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda name: names[name[0]], text)

    try:
        if folder.exists() and any(folder.iterdir()):
            raise CannotAuthor(f"{folder} is not empty. Name another folder.")
        for source in sorted(EXAMPLE.rglob("*")):
            name = source.relative_to(EXAMPLE)
            if source.is_file() and "__pycache__" not in name.parts:
                target = folder / renamed(name.as_posix())
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(renamed(source.read_text("utf-8")), "utf-8")
    except OSError as error:
        raise CannotAuthor(f"Cannot write {folder}: {error.strerror}.") from None
    # To pip, a bare name is a package to download.
    path = folder.as_posix() if folder.is_absolute() else f"./{folder.as_posix()}"
    print(f"The rules are in {folder / package / '__init__.py'}. To play them:")
    print(f"  pip install -e {shlex.quote(path)}")
    print(f"  sameboard check-game {game_id}")
    print("  sameboard serve")
    return 0


def _package_for(game_id: str) -> str:
    """A game called `chess` or `random` must not take the place of that module."""
    name = game_id.replace("-", "_")
    usable = name.isidentifier() and not keyword.iskeyword(name)
    spec = find_spec(name) if usable else None
    taken = name in sys.stdlib_module_names or (spec and spec.origin)
    return name if usable and not taken else f"sameboard_{name}"


def check(game_id: str) -> int:
    """Check every installed version. Returns the exit status."""
    try:
        versions = GAMES.versions(game_id)
    except UnknownGame as unknown:
        if lines := [package.line for package in LEFT_OUT if is_of(game_id, package.name)]:
            print(*lines, sep="\n")
            return 1
        raise CannotAuthor(f"{unknown} Install its package first.") from None
    status = 0
    for game in versions:
        name = f"Version {game.version} of {game.id}"
        if failures := check_game(game):
            print(*failures, f"{name} does not pass.", sep="\n\n")
            status = 1
            continue
        print(f"{name} keeps every promise.")
        if not game.ranked:
            print("It is not `ranked`: it has no quick match, daily, leaderboards, events or bots.")
        elif not game.rates_moves:
            print("It has no `rate`: its bots play at random, and its debriefs name no mistakes.")
    return status
