import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from server.accounts.names import check_name, distinct_name, generated_name
from server.protocol.errors import Refusal
from tests.support.garbage import fuzz

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
REAL = [
    *("O'Brien-Smith", "Nguyễn Thị Ngọc", "Nguye\u0302\u0303n", "Þórður", "Kaʻiulani", "ǃXóõ"),
    *("李", "𠮷田", "葛\U000e0100城", "さくら\u3000田中", "김민준", "Ελένη", "Дмитрий", "ნინო"),
    *("مُحَمَّد", "علی\u200cرضا", "שָׂרָה", "लक्ष्मी", "ශ්\u200dරී", "முருகன்", "น้ำฝน", "សុខា"),
    *("ကျော်စွာ", "བསྒྲུབས", "ᠮᠣᠩᠭᠣᠯ\u180eᠠ", "ኃይሌ", "ᐃᓄᒃ", "❤\ufe0f", SCOTLAND),
    *("<b>x</b>", "=1+1", "x" * 24, FAMILY * 24, "e\u0301" * 24),
]


@pytest.mark.parametrize("name", REAL, ids=range(len(REAL)))
def test_a_name_in_any_script_is_kept_but_for_its_outer_spaces(name):
    assert check_name(f" {name}\u3000\n") == name


def test_the_unseen_word_break_of_a_khmer_keyboard_is_dropped():
    assert check_name("សុខ\u200bសាន\u200b") == "សុខសាន"


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("blank", ["", " ", "\u00a0", "\u200b", "\u200d", "\u3164", "\u115f\u1160", "\u2800"]),
        ("blank", ["\ufe0f", "\u0301", "\ufffc", "\U0001d159", "\U00013441", "\U000e0041"]),
        ("hidden", ["\u202eadA", "A\u2067da", "A\u200fda", "A\u200bda", "A\u00adda", "\ufeffAda"]),
        ("hidden", ["A\nda", "A\tda", "A\0da", "\x1b[2JAda", "A\u2028da", "A\ud800", "A\uffff"]),
        ("too long", ["x" * 25, FAMILY * 25, "李" * 1300]),
        ("too many marks", ["Z" + "\u0301" * 7, "a" + "\u200d" * 20, "\u1100" * 30]),
    ],
    ids=["blank", "blank to the eye", "hidden", "control", "long", "piled"],
)
def test_a_disguise_is_refused_with_the_cause(cause, names):
    for name in names:
        with pytest.raises(Refusal, match=f"bad_name.*{cause}"):
            check_name(name)


@pytest.mark.parametrize(
    "copy", ["Zoë Hill", "zoë  hill", "Zoe\u0308 HiII", "Ζоё Нill", "Ｚｏë Hill", "Z0ë\u200d Hi11"]
)
def test_a_copy_of_a_rivals_name_gets_a_number(copy):
    assert distinct_name(copy, ["Zoë Hill"]) == f"{copy} 2"
    assert distinct_name(copy, ["Zoë Hall"]) == copy


def test_200_copies_of_the_longest_name_are_all_distinct_and_all_names():
    names = []
    for _ in range(200):
        names.append(check_name(distinct_name("x" * 24, names)))
    assert len(set(names)) == 200


def test_a_generated_name_follows_from_the_player():
    names = [check_name(generated_name(str(player))) for player in range(100)]
    assert names[0] == generated_name("0")
    assert len(set(names)) > 80


@fuzz(300)
@given(st.text(st.characters(exclude_categories=["Cn", "Co"]), max_size=30))
def test_any_text_is_refused_or_makes_a_name_that_stays_one(text):
    try:
        name = check_name(text)
    except Refusal as refusal:
        assert refusal.code == "bad_name"
    else:
        assert check_name(name) == name
        assert len(regex.findall(r"\X", distinct_name(name, [name]))) <= 24
