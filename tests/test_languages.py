"""The tools that extract the client's texts and check the catalogues."""

import pytest

from scripts.languages.__main__ import parsed
from scripts.languages.catalogues import clashes, faults, name_faults, wanted
from scripts.languages.source import read_module

MOVES = {"{{count}} moves_one": "{{count}} move", "{{count}} moves_other": "{{count}} moves"}


def test_each_kind_of_text_is_extracted():
    module = read_module("""
        const page = html`<p title=${t("Draw", { context: "verb" })}>
          ${plural(f(a, "b"), "{{count}} move", "{{count}} moves", { x: t('Say "hi"') })}
          ${rich("<b>Go</b>", { b })} <code>as it is</code> // t("No call")
        </p>`; // t("A comment")
        ordinalOf(n, { one: "{{count}}st", other: "{{count}}th" });
    """)
    assert module.texts == MOVES | {
        "Draw_verb": "Draw",
        'Say "hi"': 'Say "hi"',
        "<b>Go</b>": "<b>Go</b>",
        "{{count}}th_ordinal_one": "{{count}}st",
        "{{count}}th_ordinal_other": "{{count}}th",
    }
    assert module.faults == ["""2: '// t("No call")' is outside t()"""]


@pytest.mark.parametrize(
    "line",
    [
        "html`<p>won ${n}</p>`",
        'html`<a aria-label="Race ${title}"></a>`',
        'button("Close", close)',
        "announce(`${name} has left the room.`)",
        't("Hello {{name}}", { name: name ?? "Somebody" })',
        't(won ? "Won" : "Lost")',
        "t(`Round ${n}`)",
    ],
)
def test_a_text_that_no_catalogue_can_hold_is_a_fault_unless_it_is_excused(line):
    assert read_module(line).faults
    assert not read_module(f"{line} // untranslated: a reason.").faults


def test_a_language_needs_its_own_plural_forms():
    assert len(wanted(MOVES, "ar")) == 6
    assert list(wanted(MOVES, "zh-Hans")) == ["{{count}} moves_other"]


def test_each_kind_of_fault_in_a_translation_is_found():
    english = MOVES | {"Hi <b>{{name}}</b>": "Hi <b>{{name}}</b>", "Close": "Close"}
    good = {
        "{{count}} moves_one": "Ein Zug",
        "{{count}} moves_other": "{{count}} Züge",
        "Hi <b>{{name}}</b>": "<b>{{name}}</b>, hallo",
        "Close": "Schließen",
    }
    assert list(faults(english, good, "de")) == []
    for key, text, fault in [
        ("Gone", "Weg", "unused"),
        ("Close", "", "missing"),
        ("{{count}} moves_one", "", "missing"),
        ("{{count}} moves_other", "Züge", "must hold {{count}}"),
        ("Hi <b>{{name}}</b>", "<b>{{Name}}</b>", "must hold"),
        ("Hi <b>{{name}}</b>", "<b>{{name}}", "must hold"),
    ]:
        (found,) = faults(english, good | {key: text}, "de")
        assert fault in found


def test_a_board_and_the_site_may_share_a_key_only_if_they_word_it_alike():
    site = {"Draw": "Remis", "Close": "Schließen"}
    assert list(clashes({"site": site, "board": {"Close": "Schließen"}})) == []
    (found,) = clashes({"site": site, "board": {"Draw": "Ziehen"}})
    assert found.startswith("board: 'Draw' differs in site.")


def test_generated_names_stay_distinct_and_pass_the_check_of_names():
    parts = {"Bold_adjective": "Kühner", "{{adjective}} Fox": "{{adjective}} Fuchs"}
    assert list(name_faults(parts)) == []
    assert "twice" in next(name_faults(parts | {"Calm_adjective": "Kühner"}))
    assert "too long" in next(name_faults(parts | {"Calm_adjective": "Ruhiger" * 4}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_translators_file_is_read_as_editors_save_it(encoding):
    data = '{"shared/locales": {"key": "Grün 绿"}}\r\n'.encode(encoding)
    assert parsed(data) == {"shared/locales": {"key": "Grün 绿"}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"a": {"key": "Grün"}}'.encode("cp1252"), "not JSON in UTF-8"),
        (b'{"a": {"key": "x",}}', "line 1"),
        (b'{"key": "x"}', "by folder"),
        (b'{"a": {"key": null}}', "'key' is not a text"),
    ],
)
def test_a_translators_bad_file_is_told_its_cause(data, cause):
    with pytest.raises(SystemExit, match=cause):
        parsed(data)
