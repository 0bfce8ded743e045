"""`sameboard pack`: from a puzzle CSV to a pack."""

import argparse
import os
import re
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from server.cli.pack.sample import Sample
from server.cli.pack.source import Row, decode, parse_rating, read_rows
from server.games import PackError
from shared.games.chessnuts.pack import MAX_RATING, BadPuzzle, Pack, Puzzle

DEFAULT_LIMIT, MAX_LIMIT = 20_000, 500_000
THEME = r"\w+(?:-\w+)*"


class BadOption(PackError):
    """No source could be packed with these options."""


def add_pack_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", type=Path, help="a CSV with columns FEN, Moves and Rating")
    add("out", metavar="OUT", type=Path, help="the pack to write")
    add("--min-rating", metavar="N", type=int, default=0, help="leave out easier puzzles")
    add("--max-rating", metavar="N", type=int, default=MAX_RATING, help="leave out harder puzzles")
    add(
        "--theme",
        action="append",
        default=[],
        help="keep only puzzles with this theme, such as fork; repeat it to allow several",
    )
    add(
        "--limit",
        metavar="N",
        type=int,
        default=DEFAULT_LIMIT,
        help="keep a fair sample of at most N puzzles (default: %(default)s)",
    )
    add("--skip-bad-rows", action="store_true", help="report bad rows and go on without them")


def run_pack(args: argparse.Namespace) -> int:
    """Makes the pack and returns the exit status. Raises `PackError`, having written nothing."""
    _check_options(args)
    sample = Sample(args.limit)
    counts: Counter[str] = Counter()
    try:
        for puzzle in _puzzles(args, counts):
            sample.add(puzzle.line())
    except OSError as error:
        raise PackError(f"Cannot read {args.source}: {error.strerror}.") from None
    except PackError as error:
        raise PackError(f"Cannot pack {args.source}. {error}") from None
    counts["repeated or over --limit"] = counts.pop("good", 0) - len(sample.lines)
    left_out = ", ".join(f"{count:,} {why}" for why, count in counts.items() if count)
    if not sample.lines:
        raise PackError(
            f"No puzzle in {args.source} can be packed: {left_out or 'it has no rows'}."
        )
    pack = Pack.of(sample.lines)
    _write(args.out, pack.to_bytes())
    print(f"Wrote {args.out}: version {pack.hash}, puzzles: {len(pack.lines):,}.")
    if left_out:
        print(f"Rows left out: {left_out}.")
    return 0


def _check_options(args: argparse.Namespace) -> None:
    """Reading a large source takes minutes, so whatever can be refused beforehand is."""
    if not 1 <= args.limit <= MAX_LIMIT:
        raise BadOption(f"--limit must be from 1 to {MAX_LIMIT:,}.")
    if args.min_rating > args.max_rating:
        raise BadOption(f"--min-rating is above --max-rating, which is {args.max_rating}.")
    for theme in args.theme:
        # As several themes, "mate in 2" would quietly keep every mate.
        if not re.fullmatch(THEME, theme):
            raise BadOption(
                f"--theme cannot be {theme!r}. Give one word, such as mateIn2, and repeat the "
                "option for more."
            )
    try:
        if args.out.exists() and not args.out.is_file():
            raise PackError(f"Cannot write {args.out}: it is a folder or a device, not a file.")
        if not args.out.parent.is_dir() or not os.access(args.out.parent, os.W_OK):
            raise PackError(f"Cannot write {args.out}: its folder is missing or read-only.")
        if args.out.exists() and args.source.exists() and args.out.samefile(args.source):
            raise PackError("SOURCE and OUT are the same file. Give the pack a name of its own.")
    except OSError as error:
        raise PackError(f"Cannot use {error.filename}: {error.strerror}.") from None


def _puzzles(args: argparse.Namespace, counts: Counter[str]) -> Iterator[Puzzle]:
    """The puzzles that pass the filters. Only those are played through, which is the slow part."""
    themes = {theme.lower() for theme in args.theme}
    unmet = set(themes)
    with closing(_rows(args.source, need_themes=bool(themes))) as rows:
        for row in rows:
            if row.commented_out:
                counts["starting with #"] += 1
                continue
            matching = themes & _words(row.themes) if themes else themes
            unmet -= matching
            try:
                rating = _rating(row)
                if not args.min_rating <= rating <= args.max_rating:
                    counts["outside the ratings"] += 1
                elif themes and not matching:
                    counts["without the theme"] += 1
                else:
                    yield Puzzle.checked(rating, row.fen, row.moves.split())
                    counts["good"] += 1
            except BadPuzzle as error:
                report = f"Line {row.line}: {error}."
                if not args.skip_bad_rows:
                    raise PackError(f"{report} Mend it, or add --skip-bad-rows.") from None
                counts["bad"] += 1
                tqdm.write(f"{report} Skipped.", file=sys.stderr)
    if unmet and unmet != themes:
        print(f"No row has the theme {' or '.join(sorted(unmet))}.", file=sys.stderr)


def _rows(path: Path, *, need_themes: bool) -> Generator[Row, None, None]:
    """The rows of a file or a pipe, under a progress bar."""
    with path.open("rb") as source, decode(source) as text:
        size = path.stat().st_size if source.seekable() else None
        with tqdm(total=size, unit="B" if size else " rows", unit_scale=True, delay=0.2) as bar:
            for row in read_rows(text, need_themes=need_themes):
                bar.update(source.tell() - bar.n if size else 1)
                yield row


def _rating(row: Row) -> int:
    """The rating of a row that has all its cells. Raises `BadPuzzle`."""
    if row.fault:
        raise BadPuzzle(row.fault)
    for name, cell in {"FEN": row.fen, "Moves": row.moves, "Rating": row.rating}.items():
        if not cell:
            raise BadPuzzle(f"there is nothing under {name}")
    rating = parse_rating(row.rating)
    if rating is None or rating > MAX_RATING:
        raise BadPuzzle(f"the rating {row.rating[:20]!r} is not a whole number up to {MAX_RATING}")
    return rating


def _words(text: str) -> set[str]:
    return set(re.findall(THEME, text.lower()))


def _write(path: Path, data: bytes) -> None:
    """All or nothing: a full disk must not leave half a pack where a whole one was."""
    draft = path.with_name(f".pack-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise PackError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
