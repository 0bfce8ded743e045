"""The server's catalogue has exactly the sentences that its source uses."""

import ast
import re

from server.text import words
from tests.support.servers import ROOT

SOURCE = [
    node
    for file in (ROOT / "server").rglob("*.py")
    for node in ast.walk(ast.parse(file.read_bytes()))
]
STRINGS = {node.value for node in SOURCE if isinstance(node, ast.Constant)}
KEYS = {re.sub("_(one|other)$", "", key) for key in words.sentences}


def test_every_sentence_is_used():
    assert set() == KEYS - STRINGS


def test_every_key_that_is_passed_around_has_a_sentence():
    groups = "|".join({key.partition(".")[0] for key in KEYS})
    used = {text for text in STRINGS if re.fullmatch(rf"({groups})\.[a-z_]+", str(text))}
    assert used - KEYS == set()


def test_every_sentence_is_given_exactly_the_values_that_it_names():
    calls = [
        node
        for node in SOURCE
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) == "words"
        and isinstance(node.args[0], ast.Constant)
    ]
    assert calls
    for call in calls:
        key = call.args[0].value
        sentence = words.sentences.get(key) or words.sentences[f"{key}_other"]
        named = set(re.findall(r"\{\{\s*(\w+)", sentence))
        assert {value.arg for value in call.keywords} == named, key
