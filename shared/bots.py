"""Bots: a game's own rating of moves, with mistakes mixed in, played at a person's pace."""

from math import isqrt
from typing import Literal, NamedTuple

from shared.dice import Dice
from shared.game import AnyGame
from shared.run import Deal, Run, TimedMove

Strength = Literal["easy", "medium", "hard"]

MIN_THINK_MS = 350  # Under three moves a second, whatever the game's pace.
MAX_BOT_MOVES = 400  # Bounds the work, however long the race.


class Habits(NamedTuple):
    """How one level plays, all in percent."""

    slips: int  # Moves for which it considers only a few random options.
    pace: int  # Its mean time for a move, against the game's `pace_ms`.


# A bot's level is finer than the strength that a room shows, so that it can match a player's.
TOP_LEVEL = 12
LEVELS: dict[Strength, int] = {"easy": 3, "medium": 6, "hard": 9}
# The levels between these have habits in between.
HABITS = {
    0: Habits(slips=100, pace=260),
    LEVELS["easy"]: Habits(slips=60, pace=170),
    LEVELS["medium"]: Habits(slips=35, pace=120),
    LEVELS["hard"]: Habits(slips=5, pace=85),
    TOP_LEVEL: Habits(slips=0, pace=50),
}

# A move's time in percent of the mean: mostly brisk, now and then a long think.
THINK_PERCENTS = (45, 55, 60, 70, 75, 80, 90, 100, 110, 125, 150, 240)


def strength_near(level: int) -> Strength:
    return min(LEVELS, key=lambda strength: abs(LEVELS[strength] - level))


def habits_at(level: int) -> Habits:
    low = max(known for known in HABITS if known <= level)
    high = min(known for known in HABITS if known >= level)
    ends = zip(HABITS[low], HABITS[high], strict=True)
    return Habits(*(a + (b - a) * (level - low) // (high - low or 1) for a, b in ends))


class Script(NamedTuple):
    """A bot's whole run, and the score that it ends on."""

    moves: list[TimedMove]
    score: int


def bot_moves(
    game: AnyGame, seed: str, strength: Strength | int, label: str, seconds: int
) -> list[TimedMove]:
    return bot_script(game, seed, strength, label, seconds).moves


def bot_script(
    game: AnyGame, seed: str, strength: Strength | int, label: str, seconds: int
) -> Script:
    """At a strength or a level. `label` tells two bots in one race apart."""
    level = strength if isinstance(strength, int) else LEVELS[strength]
    habits = habits_at(level)
    dice = Dice(f"bot {strength_near(level)} {label} {seed}")
    run = Run(Deal(game, seed))
    for n in range(MAX_BOT_MOVES):
        ms = run.ms + _think_ms(game.pace_ms * habits.pace // 100, dice, n)
        if run.done or ms >= seconds * 1000:
            break
        worth = game.rate(run.state)
        move = (
            _choose(worth, habits, dice, n) if game.rates_moves else dice.pick([*worth], "any", n)
        )
        run.play(move, ms)
    return Script(run.moves, run.score)


def _think_ms(mean_ms: int, dice: Dice, n: int) -> int:
    percent = dice.pick(THINK_PERCENTS, "beat", n) + dice.below(21, "waver", n) - 10
    return max(MIN_THINK_MS, mean_ms * percent // 100)


def _choose(worth: dict[str, float], habits: Habits, dice: Dice, n: int) -> str:
    """The best move, or on a slip the best of a random few, so that mistakes are plausible."""
    noticed = list(worth)
    if dice.below(100, "slip", n) < habits.slips:
        glances = range(max(2, isqrt(len(worth))))
        noticed = [dice.pick(noticed, "glance", n, glance) for glance in glances]
    return max(noticed, key=worth.__getitem__)
