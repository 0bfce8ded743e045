"""`sameboard pack`: from a file of puzzles to a pack."""

import argparse
import os
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import get_args

from server.cli.pack.sample import Sample
from server.cli.pack.selection import THEME, Selection
from server.cli.pack.source import read_rows
from server.games import PackError
from shared.games.chessnuts.notation import FirstMove, in_words
from shared.games.chessnuts.pack import MAX_RATING, Pack, Puzzle

DEFAULT_LIMIT, MAX_LIMIT = 20_000, 500_000


class BadOption(PackError):
    """No source could be packed with these options."""


def add_pack_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", type=Path, help="PGN, EPD, or CSV with columns FEN and Moves")
    add("out", metavar="OUT", type=Path, help="the pack to write")
    add(
        "--first-move",
        choices=get_args(FirstMove),
        help="whose move each puzzle lists first (default: told from the puzzles)",
    )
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
    try:
        with closing(read_rows(args.source, need_themes=bool(args.theme))) as rows:
            selection = Selection(rows, args)
            for puzzle in selection:
                sample.add(puzzle.line())
    except OSError as error:
        raise PackError(f"Cannot read {args.source}: {error.strerror}.") from None
    except PackError as error:
        raise PackError(f"Cannot pack {args.source}. {error}") from None
    counts = {**selection.left_out, "repeated or over --limit": selection.good - len(sample.lines)}
    left_out = ", ".join(f"{count:,} {why}" for why, count in counts.items() if count)
    if not sample.lines:
        raise PackError(
            f"No puzzle in {args.source} can be packed: {left_out or 'it has no rows'}."
        )
    lines = list(sample.lines)
    pack = Pack.of(lines if selection.rated else _rated_by_order(lines))
    _write(args.out, pack.to_bytes())
    print(f"Wrote {args.out}: version {pack.hash}, puzzles: {len(pack.lines):,}.")
    if left_out:
        print(f"Rows left out: {left_out}.")
    if not selection.rated:
        print("The puzzles have no ratings, so they keep the file's order.")
    print(f"The first move listed was taken to be the {selection.first_move}'s.")
    print(f"The first puzzle: {_in_words(Puzzle.from_line(lines[0]))}.")
    return 0


def _rated_by_order(lines: list[str]) -> Iterator[str]:
    """A pack is sorted by rating, so a puzzle's place in the file stands in for one."""
    for place, line in enumerate(lines):
        rating = min(place, place * MAX_RATING // len(lines))
        yield Puzzle.from_line(line)._replace(rating=rating).line()


def _in_words(puzzle: Puzzle) -> str:
    clauses = in_words(puzzle.fen, (*puzzle.set_up, *puzzle.moves[1:]))
    before = f"{clauses.pop(0)}. The solution: " if puzzle.set_up else ""
    return before + ", ".join(clauses)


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
