"""What the bundler refuses. Each test edits a copy of the client."""

import re
import shutil

import pytest

from scripts import bundle


@pytest.fixture
def client(tmp_path, monkeypatch):
    copy = shutil.copytree(bundle.CLIENT, tmp_path / "client", ignore=lambda *_: ["node_modules"])
    monkeypatch.setattr(bundle, "CLIENT", copy)
    return copy


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_an_edit_makes_its_own_file_stale_and_is_lowered_for_old_browsers(client):
    append(client / "screens/me.css", ".a { @media (width < 7px) { & .b { color: red } } }")
    files = bundle.build()
    assert "more.css" in bundle.stale(files)
    assert b"@media (max-width:calc(7px + -0.02px)){.a .b{color:red}}" in files["more.css"]
    sheets = b"".join(body for name, body in files.items() if name.endswith(".css"))
    queries = re.findall(rb"@media[^{]*", sheets)
    assert [query for query in queries if re.search(rb"[<>=]|\b(not|or) ?\(", query)] == []


def test_a_board_may_import_only_the_kit_and_no_sheet_is_forgotten(client):
    append(client / "games/chessmith/draw.js", 'import "../../core/clock.js";')
    (client / "screens/forgotten.css").write_text("a { color: red }")
    with pytest.raises(bundle.BundleError) as refusal:
        bundle.build()
    assert "games/chessmith/draw.js imports core/clock.js" in str(refusal.value)
    assert "screens/forgotten.css is not used" in str(refusal.value)
