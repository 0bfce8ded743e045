import json
import pickle

import pytest

from shared.text import Catalogue, Text

SENTENCES = {
    "met": "{{first}} met {{ second }}.",
    "tiles_one": "one tile",
    "tiles_other": "{{count}} tiles",
    "choose": "Not {{typed, quoted}}: {{options, or}}",
    "seats": "Seats: {{count}}",
}


@pytest.fixture
def words(tmp_path):
    (tmp_path / "en.json").write_text(json.dumps(SENTENCES))
    return Catalogue(tmp_path)


def test_a_text_is_its_key_its_values_and_its_english(words):
    text = words("met", first="Ada", second=2)
    assert text == Text("met", {"first": "Ada", "second": 2}, "Ada met 2.")
    assert str(text) == f"{text}" == "Ada met 2."


def test_values_are_substituted_once_and_as_plain_text(words):
    assert str(words("met", first="{{second}}", second=r"\1 {x}")) == r"{{second}} met \1 {x}."


def test_count_chooses_the_plural_and_the_key_stays_the_same(words):
    texts = [words("tiles", count=count) for count in (0, 1, 2)]
    assert [text.english for text in texts] == ["0 tiles", "one tile", "2 tiles"]
    assert {text.key for text in texts} == {"tiles"}
    assert str(words("seats", count=1)) == "Seats: 1"


def test_a_format_supplies_the_english_around_a_value(words):
    text = words("choose", typed="z\n", options="a1, b2, c3")
    assert text.english == "Not 'z\\n': a1 or b2 or c3"
    assert text.params == {"typed": "z\n", "options": "a1, b2, c3"}


def test_a_catalogue_knows_its_keys(words):
    assert [key in words for key in ("met", "tiles", "gone")] == [True, True, False]


def test_a_missing_key_or_value_is_named(words):
    with pytest.raises(KeyError, match="no sentence for 'gone'"):
        words("gone")
    with pytest.raises(KeyError, match="second"):
        words("met", first="Ada")


def test_a_catalogue_can_go_to_a_worker(words):
    copy = pickle.loads(pickle.dumps(words))
    assert copy == words
    assert copy("tiles", count=1) == words("tiles", count=1)


@pytest.mark.parametrize("content", ["", "{", "[]", '{"a": {"b": "c"}}'])
def test_a_bad_file_is_named(tmp_path, content):
    (tmp_path / "en.json").write_text(content)
    with pytest.raises(ValueError, match=r"en\.json"):
        Catalogue(tmp_path)
