"""A run's stake in the ratings, as the columns of `runs` and of `anchors`."""

import json

from server.store.db.database import Row
from shared.duels import Cut, Stake


def columns(stake: Stake | None) -> tuple[int | None, str | None]:
    """`can_win` and `cut`. A run's row has its lane, score and time anyway."""
    return (int(stake.can_win), stake.cut and json.dumps(stake.cut)) if stake else (None, None)


def of_row(row: Row) -> Stake:
    lane, score, ms, can_win, cut = row
    return Stake(lane, score, ms, can_win != 0, cut and Cut(*json.loads(cut)))
