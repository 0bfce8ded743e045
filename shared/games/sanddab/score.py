"""What cuts earn, and what mistakes cost."""

from shared.games.sanddab.state import Sawing
from shared.games.sanddab.wood import COLOURS

LOST_TILE = 5
STREAK_AREA = 4
LONGEST_STREAK = 5
BONUS_POINTS = 60
BONUSES_A_REFILL = 3


def worth(colour: str, area: int) -> int:
    """The points for a cut, before any streak."""
    return area * (area + 1) // 2 * COLOURS[colour].value


def cut(sawing: Sawing | None, colour: str, area: int) -> tuple[int, Sawing]:
    """The points for a cut, and the sawing with that cut made."""
    large = area >= STREAK_AREA
    streak = sawing.next_streak if sawing and large and sawing.colour == colour else 1
    points = worth(colour, area) * streak
    earned = points + (sawing.earned if sawing else 0)
    return points, Sawing(earned, colour, min(streak + 1, LONGEST_STREAK) if large else 1)


def bonuses_due(sawing: Sawing | None) -> int:
    """How many of the next refill's new tiles will carry a bonus."""
    return min(sawing.earned // BONUS_POINTS, BONUSES_A_REFILL) if sawing else 0
