"""Write the client's English catalogues, check all catalogues, or work on one language."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from scripts.languages.catalogues import clashes, faults, name_faults, wanted
from scripts.languages.extraction import english_catalogues, extract
from server.http.languages import ENGLISH, Texts, read
from server.http.static import CLIENT

ROOT = CLIENT.parent


def dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


def write(folder: Path, language: str, texts: Texts) -> None:
    folder.mkdir(exist_ok=True)
    (folder / f"{language}.json").write_text(dumped(texts), "utf-8", newline="\n")


def shown(path: Path) -> str:
    return (path.relative_to(ROOT) if path.is_relative_to(ROOT) else path).as_posix()


def generate() -> None:
    # Sorted, so that a text's line stays where it is when the code around it moves.
    for folder, texts in extract()[0].items():
        write(folder, ENGLISH, dict(sorted(texts.items())))


def check() -> Iterator[str]:
    extracted, unmarked = extract()
    yield from unmarked
    for folder, texts in extracted.items():
        if texts != read(folder, ENGLISH):
            yield f"{shown(folder)}/en.json is stale. Run `make generate`."
    catalogues = english_catalogues()
    languages = {path.stem for folder in catalogues for path in folder.glob("*.json")}
    for language in sorted(languages - {ENGLISH}):
        for folder, english in catalogues.items():
            texts = read(folder, language)
            for fault in (*faults(english, texts, language), *name_faults(texts)):
                yield f"{shown(folder)}/{language}.json: {fault}"
        yield from clashes({f"{shown(f)}/{language}.json": read(f, language) for f in catalogues})


def missing(language: str) -> dict[str, Texts]:
    lacking = {}
    for folder, english in english_catalogues().items():
        texts = read(folder, language)
        needed = wanted(english, language)
        if lacks := {key: text for key, text in needed.items() if not texts.get(key)}:
            lacking[shown(folder)] = lacks
    return lacking


def parsed(data: bytes) -> dict[str, Texts]:
    """From bytes, since Windows' editors and shells write UTF-16 or a byte order mark."""
    try:
        additions = json.loads(data)
    except ValueError as error:
        sys.exit(f"The input is not JSON in UTF-8 or UTF-16: {error}.")
    if not isinstance(additions, dict) or not all(isinstance(v, dict) for v in additions.values()):
        sys.exit("The input must hold texts by folder, as --missing prints them.")
    for folder, texts in additions.items():
        for key, text in texts.items():
            if not isinstance(text, str):
                sys.exit(f"In {folder}, the translation of {key!r} is not a text.")
    return additions


def merge(language: str, additions: dict[str, Texts]) -> None:
    """Also drops the keys that are no longer used. Nothing is written if an addition is unknown."""
    needed = {folder: wanted(texts, language) for folder, texts in english_catalogues().items()}
    keys = {(shown(folder), key) for folder, texts in needed.items() for key in texts}
    if unknown := {(folder, key) for folder, texts in additions.items() for key in texts} - keys:
        sys.exit("\n".join(f"{folder} has no key {key!r}." for folder, key in sorted(unknown)))
    for folder, english in needed.items():
        texts = read(folder, language) | additions.get(shown(folder), {})
        write(folder, language, {key: texts[key] for key in english if key in texts})


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.languages", description=__doc__)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--check", action="store_true", help="write nothing, and list every fault")
    task.add_argument("--missing", metavar="TAG", help="print what a language lacks, as JSON")
    task.add_argument("--merge", metavar="TAG", help="add that JSON, translated, from stdin")
    given = parser.parse_args()
    if given.check:
        sys.exit("\n".join(check()) or None)
    elif given.missing:
        sys.stdout.buffer.write(dumped(missing(given.missing)).encode())
    elif given.merge == ENGLISH:
        parser.error("English is changed where it is written, and then by `make generate`.")
    elif given.merge:
        merge(given.merge, parsed(sys.stdin.buffer.read()))
    else:
        generate()


if __name__ == "__main__":
    main()
