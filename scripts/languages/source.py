"""Reads the client's JavaScript: the texts that it passes to `t`, and those that it should."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_PARSER = Parser(Language(tree_sitter_javascript.language()))
_WORDING = {"t", "rich", "plural", "ordinalOf"}
_SPOKEN_ATTRIBUTES = {"alt", "title", "placeholder", "label", "aria-label", "aria-description"}
_VERBATIM_TAGS = {"code", "kbd"}
_EXCUSE = "untranslated:"
_HOLE = "\ufffc"
_WORD = re.compile(r"[^\W\d_]{2}")
# A capitalised word, or words that end as a sentence does. Lower-case phrases look like CSS
# classes, and are left to the pseudo-language.
_PROSE = re.compile(rf"(^|{_HOLE}\W+)[A-Z][a-z]+\b(?!-[A-Z])|[a-z] [a-z]+[.!?…]$")
_KEYS = {"Home", "End", "Enter", "Escape", "Tab", "Shift", "Backspace", "Delete"}
_NO_WORDS = {"Sameboard", "Bearer", *_KEYS}


@dataclass
class Module:
    """`texts` are English entries in i18next's JSON v4. Each fault starts with its line."""

    texts: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def read_module(source: str) -> Module:
    module, lines = Module(), source.split("\n")
    for node, fault in _visit(_PARSER.parse(source.encode()).root_node, module.texts):
        row = node.start_point.row
        if _EXCUSE not in lines[row]:
            module.faults.append(f"{row + 1}: {fault}")
    return module


def _visit(node: Node, texts: dict[str, str]) -> Iterator[tuple[Node, str]]:
    children = node.named_children
    if node.type == "call_expression":
        function, arguments = _text(children[0]), children[-1]
        given = [each for each in arguments.named_children if each.type != "comment"]
        if function in _WORDING:
            try:
                texts |= _entries(function, given)
            except (ValueError, LookupError):
                yield node, f"give {function}() its English as literals in double quotes"
            children = [] if function == "ordinalOf" else [a for a in given if a.type != "string"]
        elif function in ("html", "svg"):
            for text in _Markup(_pattern(arguments)).words:
                yield node, f"{text!r} is outside t()"
            children = arguments.named_children
        elif function.startswith("console."):
            return
    elif node.type in ("string", "template_string"):
        text = _pattern(node)
        if _PROSE.search(text) and _has_words(text):
            yield node, f"{text.replace(_HOLE, '…')!r} is outside t()"
    for child in children:
        yield from _visit(child, texts)


def _entries(function: str, arguments: list[Node]) -> dict[str, str]:
    options = _pairs(arguments[-1])
    context = f"_{_literal(options['context'])}" if "context" in options else ""
    if function == "plural":
        one, other = _literal(arguments[1]), _literal(arguments[2])
        return {f"{other}{context}_one": one, f"{other}{context}_other": other}
    if function == "ordinalOf":
        key = _literal(options["other"])
        return {f"{key}_ordinal_{form}": _literal(text) for form, text in options.items()}
    return {_literal(arguments[0]) + context: _literal(arguments[0])}


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _literal(node: Node) -> str:
    if node.type != "string":
        raise ValueError(node.type)
    text = _text(node)
    # The formatter puts single quotes round a text that holds double ones.
    return str(json.loads(text if text[0] == '"' else '"' + text[1:-1].replace('"', '\\"') + '"'))


def _pairs(node: Node) -> dict[str, Node]:
    pairs = (child.named_children for child in node.named_children if child.type == "pair")
    return {_text(pair[0]): pair[-1] for pair in pairs}


def _pattern(node: Node) -> str:
    """A string's text, with a hole for each `${…}`."""
    parts = node.named_children
    return "".join(_HOLE if p.type == "template_substitution" else _text(p) for p in parts)


def _has_words(text: str) -> bool:
    return text.strip(f"{_HOLE} \n·") not in _NO_WORDS and bool(_WORD.search(text))


class _Markup(HTMLParser):
    """The words that a template itself shows or speaks."""

    def __init__(self, template: str) -> None:
        super().__init__()
        self.words: list[str] = []
        self._verbatim = False
        self.feed(template)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name in _SPOKEN_ATTRIBUTES:
                self._note(value or "")
        self._verbatim = tag in _VERBATIM_TAGS or ("translate", "no") in attrs

    def handle_endtag(self, tag: str) -> None:
        self._verbatim = False

    def handle_data(self, data: str) -> None:
        if not self._verbatim:
            self._note(data)

    def _note(self, text: str) -> None:
        if _has_words(text):
            self.words.append(" ".join(text.replace(_HOLE, "…").split()))
