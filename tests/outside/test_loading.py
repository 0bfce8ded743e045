"""Which packages are loaded, and what `new-game` and `check-game` make of their arguments."""

import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from zipfile import ZipFile

import pytest

from sameboard import check_game
from sameboard.conformance import elsewhere
from server.cli import authoring
from server.cli.main import main
from shared import games
from shared.plugins import GROUP, load
from tests.support.games import LANTERNS, edit, with_lanterns
from tests.support.servers import ROOT

CHESSMITH = EntryPoint("chessmith", "shared.games.chessmith:GAMES", GROUP)
RULES = "__init__.py"


def test_the_built_in_games_are_declared_as_any_others_and_load_even_if_they_are_not(monkeypatch):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    monkeypatch.setattr(games, "entry_points", lambda group: [LANTERNS, CHESSMITH])
    found = [(point.name, point.value) for point in games._entry_points()]
    assert found == [*declared[GROUP].items(), ("lanterns", "lanterns:GAMES")]
    assert games.LEFT_OUT == []


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (RULES, "SIZE = 5", "SIZE = = 5", "SyntaxError"),
        (RULES, "SIZE = 5", "raise SystemExit('Bye')", "SystemExit: Bye"),
        (RULES, "GAMES = [GAME]", "", "has no attribute 'GAMES'"),
        (RULES, "[GAME]", "LightsOut", "must name an instance of `Game`"),
        (RULES, "[GAME]", "[GAME, GAME]", "is registered twice"),
        (RULES, 'id="lanterns"', 'id="chessmith"', "another package has the id 'chessmith'"),
        (RULES, 'id="lanterns"', 'id="My game"', "'My game' must be up to 40"),
        (RULES, 'version="1"', "version=1", "must be a short text"),
        (RULES, 'title").english', 'title")', "`title` must be a str"),
        (RULES, "seconds=120", "seconds=0", "`seconds` must be a whole number"),
        (RULES, "seconds=120", "seconds=3601", "from 10 to 3600"),
        (RULES, "pace_ms=3000", "fastest_ms=None", "`fastest_ms` must be a whole number"),
        (RULES, 'HERE / "board"', '"board"', "`board` must be a Path"),
        (RULES, "words=WORDS", "words=HERE", "`words` must be a Catalogue"),
        (RULES, "SIZE = 5", "import wings", "named 'wings' (lanterns/__init__.py, line 12)"),
        (RULES, 'title")', 'still_lit_other")', "the value 'count'\" (lanterns/__init__.py, line"),
        (RULES, "return State(lit,", "while lit: lit |= lit\n        State(lit,", "`deal` has not"),
        (RULES, 'HERE / "board"', "HERE", "board.js is missing"),
        (RULES, '"size": SIZE', '"size": {SIZE}', "not JSON serializable"),
        (RULES, "[:SCRAMBLES]", "[99]", "IndexError"),
        (RULES, "GAMES = [GAME]", "GAMES = [GAME]; del LightsOut", "cannot be pickled"),
        ("locales/en.json", '"lanterns.dark"', '"run_over"', "must start with 'lanterns.'"),
        ("locales/es.json", None, "{", "es.json is not JSON"),
        ("board/locales/es.json", None, "[]", "es.json must be one flat object"),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_a_faulty_package_gets_one_line_and_the_others_load(lanterns, file, old, new, cause):
    if old:
        edit(lanterns / file, old, new)
    else:
        (lanterns / file).parent.mkdir(exist_ok=True)
        (lanterns / file).write_text(new)
    loaded, ((name, line),) = load([CHESSMITH, LANTERNS])
    assert (list(loaded.current), name) == (["chessmith"], "lanterns")
    assert line.startswith("The game 'lanterns' of the package lanterns is left out: ")
    assert cause in line
    assert "\n" not in line


def test_check_game_says_why_a_package_was_left_out(lanterns, monkeypatch, capsys):
    edit(lanterns / RULES, "SIZE = 5", "import wings")
    (left_out,) = load([LANTERNS])[1]
    monkeypatch.setattr(authoring, "LEFT_OUT", [left_out])
    assert main(["check-game", "lanterns-lit"]) == 1
    assert capsys.readouterr().out == f"{left_out.line}\n"


def test_a_built_package_holds_the_board_and_the_words(lanterns):
    """The tutorial's editable install would not miss them."""
    build = (sys.executable, "-m", "hatchling", "build", "--target", "wheel")
    subprocess.run(build, cwd=lanterns.parent, check=True, capture_output=True)
    with ZipFile(next(lanterns.parent.glob("dist/*.whl"))) as wheel:
        names = set(wheel.namelist())
    written = {path.relative_to(lanterns.parent).as_posix() for path in lanterns.rglob("*.*")}
    assert {"lanterns/board/board.js", "lanterns/locales/en.json"} <= written <= names


def test_a_family_belongs_to_one_package(lanterns):
    for file in (RULES, "locales/en.json"):
        edit(lanterns / file, '"lanterns.', '"chessmith.')
    edit(lanterns / RULES, 'family="lanterns"', 'family="chessmith"')
    (left_out,) = load([CHESSMITH, LANTERNS])[1]
    assert left_out.line.endswith("another package has the family 'chessmith'.")


def test_a_game_that_depends_on_the_order_of_a_set_is_caught(lanterns):
    edit(lanterns / RULES, "sorted(state.lit)", "list(state.lit)")
    (failure,) = check_game(with_lanterns().find("lanterns"), seeds=1)
    assert (failure.promise, failure.seed) == (elsewhere.PROMISE.sentence, "check-1")
    assert failure.detail.startswith("There, the view differs.")


@pytest.mark.parametrize(
    ("game", "package"),
    [
        ("night-sky", "night_sky"),
        ("2048", "sameboard_2048"),
        ("chess", "sameboard_chess"),
        ("random", "sameboard_random"),
        ("class", "sameboard_class"),
    ],
)
def test_any_id_gives_a_package_that_loads_and_hides_no_other(game, package, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new-game", game]) == 0
    project = tomllib.loads((tmp_path / game / "pyproject.toml").read_text())["project"]
    assert project["name"] == package
    monkeypatch.syspath_prepend(tmp_path / game)
    loaded, left_out = load(EntryPoint(*at, GROUP) for at in project["entry-points"][GROUP].items())
    del sys.modules[package]
    assert (list(loaded.current), left_out) == ([game], [])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["new-game", "../Up"], "A game's id is up to 40"),
        (["new-game", "chessmith"], "is installed already"),
        (["new-game", "lamps", "."], ". is not empty"),
        (["new-game", "lamps", "notes.txt"], "Cannot write notes.txt"),
        (["check-game", "lamps"], "There is no game 'lamps'"),
    ],
)
def test_a_bad_argument_gets_one_line_and_writes_nothing(
    arguments, said, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").touch()
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
