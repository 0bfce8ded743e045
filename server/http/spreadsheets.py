"""Results as CSV that Excel and LibreOffice open as it is, with no name taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from server.protocol.clubs import ClubMonth
from server.store.races.records import SeriesRun, tallies
from shared.ranking import series_ranks
from shared.record import Record

CSV = "text/csv; charset=utf-8"
# After a semicolon too: where that is the list separator, Excel starts a new cell there.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
# A spreadsheet would turn "007" into 7, and "1/2" or a room's second May, "May 2", into a date.
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_VALUE = re.compile(rf"true|false|(?=.*\d)([\d\s.,:/%e()$€£-]|{_MONTH}|[ap]m)+", re.IGNORECASE)


def race_sheet(record: Record) -> bytes:
    head = ("Rank", "Name", "Score", "Moves", "Time (ms)", "Outcome", "Bot", "Player")
    rows = (
        (run.rank, run.name, run.score, len(run.moves), run.moves[-1][0] if run.moves else 0,
         run.outcome, "yes" if run.bot else "no", run.player)
        for run in record.runs
    )  # fmt: skip
    return _sheet(head, rows)


def series_sheet(runs: Sequence[SeriesRun]) -> bytes:
    """A row a player and a column a round. A last column marks programs, if there are any."""
    rounds: dict[str, dict[str, int]] = {}
    for number, ((_, game), race) in enumerate(groupby(runs, lambda run: (run.race, run.game)), 1):
        rounds[f"Round {number} ({game})"] = {run.player: run.score for run in race}
    order = tallies(runs)
    places = series_ranks(tally.points for _, tally in order)
    marked = ["Program"] if any(run.program for run in runs) else []
    rows = (
        (place, tally.name, tally.points, tally.wins,
         *(scores.get(player) for scores in rounds.values()), player,
         *("yes" if tally.program else "no" for _ in marked))
        for place, (player, tally) in zip(places, order, strict=True)
    )  # fmt: skip
    return _sheet(("Rank", "Name", "Points", "Wins", *rounds, "Player", *marked), rows)


def club_sheet(month: ClubMonth) -> bytes:
    """A row a member, also for one who has not played, and a column for each day that any did."""
    days, playing = list(month["winners"]), {row["player"] for row in month["table"]}
    rows: list[Sequence[str | int | None]] = [
        (row["rank"], row["name"], row["score"], *map(row["days"].get, days), row["player"])
        for row in month["table"]
    ]
    rows += [
        (None, member["name"], 0, *[None] * len(days), member["player"])
        for member in month["members"]
        if member["player"] not in playing and member["program"] == month["bots"]
    ]
    return _sheet(("Rank", "Name", "Total", *days, "Player"), rows)


def _sheet(head: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(head)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _VALUE.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)
