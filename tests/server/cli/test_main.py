"""The command line: its options, its one-line errors, and what `serve` prints."""

import io
import json
import socket
import sqlite3
import sys
from contextlib import closing
from ipaddress import ip_network
from pathlib import Path

import pytest
import segno

from server import app
from server.cli import main, serve
from server.settings import Settings
from tests.support.launch import launched
from tests.support.servers import ROOT, Server

RECORD = ROOT / "tests" / "shared" / "records" / "format-1.json"
OPTIONS = [
    ("redis-verify", "no", False),
    ("host", "0.0.0.0", "0.0.0.0"),
    ("port", "8123", 8123),
    ("db", "~/races.db", Path.home() / "races.db"),
    ("max-per-address", "0", 0),
    ("puzzles", "club.pack", Path("club.pack")),
    ("public-url", "https://example.org/race", "https://example.org/race/"),
    ("trusted-proxies", "10.1.2.3/8, ::1", (ip_network("10.0.0.0/8"), ip_network("::1"))),
    ("site-name", "Class 4b", "Class 4b"),
    ("contact", "office@example.org", "office@example.org"),
    ("games", "sanddab, moonpath", ("sanddab", "moonpath")),
    ("blocked-words", "words.txt", Path("words.txt")),
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def settings_of(monkeypatch):
    monkeypatch.setattr(main, "serve", lambda settings: settings)
    return lambda *args: main.main(["serve", *args])


@pytest.fixture
def run(capsys, monkeypatch):
    """The status, and the one line that was printed."""
    monkeypatch.setattr(serve, "_announce", lambda *_: pytest.fail("It began to serve."))

    def run(*args):
        try:
            status = main.main([str(arg) for arg in args])
        except SystemExit as exit:
            status = exit.code
        (line,) = "".join(capsys.readouterr()).splitlines()
        return status, line

    return run


def test_the_defaults(settings_of):
    settings = settings_of()
    assert (settings.host, settings.port, settings.db) == ("127.0.0.1", 8000, Path("sameboard.db"))
    assert (settings.max_per_address, settings.trusted_proxies) == (1000, ())
    listed = {option.replace("-", "_") for option, _, _ in OPTIONS}
    assert set(Settings.model_fields) - listed == {"database_url", "redis_url", "generated_names"}


def test_a_switch_is_a_flag_and_a_variable(settings_of, monkeypatch):
    assert not settings_of().generated_names
    assert settings_of("--generated-names").generated_names
    monkeypatch.setenv("SAMEBOARD_GENERATED_NAMES", "yes")
    assert settings_of().generated_names


@pytest.mark.parametrize(("option", "text", "value"), OPTIONS)
def test_an_option_is_a_flag_and_a_variable(settings_of, monkeypatch, option, text, value):
    field = option.replace("-", "_")
    monkeypatch.setenv(f"SAMEBOARD_{field.upper()}", text)
    assert getattr(settings_of(), field) == value
    monkeypatch.setenv(f"SAMEBOARD_{field.upper()}", "overruled")
    assert getattr(settings_of(f"--{option}", text), field) == value


def test_the_port_of_a_platform_comes_last(settings_of, monkeypatch):
    monkeypatch.setenv("PORT", "5000")
    monkeypatch.setenv("SAMEBOARD_PORT", "")
    assert (settings_of().port, settings_of("--port", "0").port) == (5000, 0)
    monkeypatch.setenv("SAMEBOARD_PORT", "6000")
    assert settings_of().port == 6000


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        ("serve --port 65536", 2, "--port (SAMEBOARD_PORT, PORT) cannot be '65536'"),
        ("serve --max-per-address many", 2, "--max-per-address"),
        ("serve --public-url example.org", 2, "an address such as https://"),
        ("serve --public-url http://example.org:x", 2, "--public-url"),
        ("serve --trusted-proxies nginx", 2, "'nginx' does not appear to be"),
        ("serve --db :memory:", 2, "name a file"),
        ("serve --host=", 2, "--host"),
        ("serve --prot 80", 2, "unrecognized arguments: --prot"),
        ("serve --port", 2, "See `sameboard serve --help`"),
        ("dance", 2, "invalid choice"),
        ("", 2, "COMMAND"),
        ("pack in.csv out.pack --limit 0", 2, "--limit must be from 1"),
        ("pack in.csv out.pack --min-rating 2 --max-rating 1", 2, "is above"),
        ("pack in.csv out.pack --theme=", 2, "--theme cannot be ''"),
        ("pack in.csv out.pack", 1, "Cannot read in.csv"),
        ("ban \udcff", 2, "not a name"),
        ("serve --port 0 --host a..b", 1, "Cannot listen on 'a..b'"),
        ("serve --db missing/x.db", 1, "a folder that you can write to"),
        ("serve --db .", 1, "Cannot use ."),
        ("serve --puzzles missing.pack", 1, "Cannot read the pack"),
        ("ban someone", 1, "There is no database at sameboard.db"),
        ("backup out.db", 1, "There is no database at sameboard.db"),
        ("copy", 1, "Set DATABASE_URL"),
    ],
    ids=ascii,
)
def test_a_mistake_gets_one_line(run, args, status, cause):
    ended, line = run(*args.split())
    assert ended == status
    assert line.startswith("sameboard: ")
    assert cause in line


def test_a_bad_variable_is_named(run, monkeypatch):
    monkeypatch.setenv("PORT", "http")
    assert "PORT) cannot be 'http'" in run("serve")[1]


def test_a_taken_port(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, line = run("serve", "--port", port)
    assert (status, f"Port {port} is taken" in line) == (1, True)


@pytest.fixture
async def database(tmp_path):
    async with Server(tmp_path / "sameboard.db") as server:
        await server.player()
    return server.db


@pytest.mark.parametrize("command", ["serve --port 0", "void race", "backup out.db"])
@pytest.mark.parametrize("intact", [0, 200])
def test_a_corrupt_database_is_left_as_it_is(run, database, command, intact):
    damaged = database.read_bytes()[:intact].ljust(database.stat().st_size, b"?")
    database.write_bytes(damaged)
    status, line = run(*command.split())
    assert status == 1
    assert "sameboard.db" in line or "malformed" in line
    assert database.read_bytes() == damaged
    assert not list(database.parent.glob("out.db*"))


def test_another_programs_database_is_left_as_it_is(run):
    with closing(sqlite3.connect("notes.db")) as db:
        db.execute("CREATE TABLE notes (text)")
    before = Path("notes.db").read_bytes()
    status, line = run("serve", "--port", "0", "--db", "notes.db")
    assert (status, "notes.db is another program's database" in line) == (1, True)
    assert Path("notes.db").read_bytes() == before


def test_a_database_from_a_newer_release(run, database):
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE meta SET value = '999' WHERE key = 'format'")
    status, line = run("serve", "--port", "0")
    assert (status, "format 999, from a newer release" in line) == (1, True)


@pytest.mark.parametrize("variable", ["DATABASE_URL", "REDIS_URL"])
def test_a_service_without_the_extra(run, monkeypatch, variable):
    monkeypatch.setattr(app, "find_spec", lambda package: None)
    monkeypatch.setenv(variable, "scheme://user:hunter2@127.0.0.1:0/db")
    status, line = run("serve", "--port", "0")
    assert (status, f"{variable} needs the extra sameboard[cluster]" in line) == (1, True)
    assert "hunter2" not in line


def test_verify_has_three_exits(run):
    assert run("verify", RECORD) == (0, "The record holds: chessmith, runs: 2, moves: 8.")
    forged = json.loads(RECORD.read_bytes())
    forged["runs"][0]["score"] += 1
    Path("forged.json").write_text(json.dumps(forged))
    Path("other.json").write_text('{"error": "No finished race has that id."}')
    for file, status, cause in [
        ("forged.json", 1, "points, but scores"),
        ("other.json", 2, "is not a race record"),
        ("missing.json", 2, "No such file"),
        (".", 2, "Is a directory"),
    ]:
        ended, line = run("verify", file)
        assert (ended, cause in line) == (status, True)
    assert run("verify", RECORD, "--puzzles", RECORD)[0] == 2


@pytest.mark.parametrize("other", [{"game": "chessnuts-custom"}, {"version": "2"}], ids=str)
def test_verify_calls_no_record_false_for_want_of_its_game(run, other):
    Path("race.json").write_text(json.dumps(json.loads(RECORD.read_bytes()) | other))
    status, line = run("verify", "race.json")
    assert (status, "cannot be checked" in line, "--puzzles" in line) == (1, True, True)


def test_verify_can_name_a_racer_on_a_terminal_without_their_script(monkeypatch):
    Path("forged.json").write_bytes(RECORD.read_bytes().replace(b'"rank":2', b'"rank":1'))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main.main(["verify", "forged.json"]) == 1
    sys.stdout.seek(0)
    assert "\\u674e" in sys.stdout.read()


async def test_on_a_lan_it_prints_an_address_and_a_qr_code_for_phones(tmp_path):
    # Which address the machine has is none of the test's business, so it is given one.
    program = (
        "from server.cli import main, serve; serve.lan_address = lambda: '192.168.1.20';"
        "main.main(['serve', '--host', '0.0.0.0', '--port', '0'])"
    )
    env = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    async with launched(sys.executable, "-c", program, cwd=tmp_path, env=env) as served:
        address = f"http://192.168.1.20:{served.port}/"
        assert (await served.player()).last["welcome"]["address"] == address
    code = io.StringIO()
    segno.make_qr(address).terminal(code, compact=True, border=2)
    assert served.output.endswith(f"On other devices, open {address}\n{code.getvalue()}")
    assert [line.split()[3] for line in served.log.splitlines()] == ["serving", "stopping"]


def test_a_network_with_no_way_out_still_has_an_address(monkeypatch):
    def unreachable(*_):
        raise OSError("Network is unreachable")

    monkeypatch.setattr(socket, "socket", unreachable)
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda _: ("", [], ["127.0.1.1", "10.0.0.7"]))
    assert serve.lan_address() == "10.0.0.7"
    monkeypatch.setattr(socket, "gethostbyname_ex", unreachable)
    assert serve.lan_address() is None
