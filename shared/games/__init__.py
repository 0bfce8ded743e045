"""The installed games. Importing this loads them: the four in this folder, then any others."""

from importlib.metadata import EntryPoint, entry_points

from shared.plugins import GROUP, load

# They come first on the home page, in this order, and no other package can take their names.
BUILT_IN = ("chessmith", "sanddab", "moonpath", "chessnuts")


def _entry_points() -> list[EntryPoint]:
    declared = {(point.name, point.value): point for point in entry_points(group=GROUP)}
    own = [(name, f"{__name__}.{name}:GAMES") for name in BUILT_IN]
    # A clone that was never installed, or was pulled since, may have declared none of its own.
    first = [declared.pop(key, EntryPoint(*key, GROUP)) for key in own]
    return first + [declared[key] for key in sorted(declared)]


GAMES, LEFT_OUT = load(_entry_points())
