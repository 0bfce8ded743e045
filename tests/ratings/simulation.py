"""Whether ratings mean something, in every ranked game: `python -m tests.ratings.simulation`.

The rating formula and the choice of bots are the server's own. Scores are drawn from `scores.py`.
"""

import random
from dataclasses import dataclass, field
from statistics import correlation, fmean

from server.rooms.rules.modes.quick import bot_levels
from shared.bots import LEVELS, TOP_LEVEL
from shared.duels import Stake
from shared.skill import EVIDENCE_TO_SETTLE, NEWCOMER, Contender, Skill, bot_skill, skills_after
from tests.bench.games import print_table
from tests.ratings.scores import Scores
from tests.shared.playing import RANKED

SEEDS = range(10)
PARTIES = (1, 1, 1, 1, 1, 1, 2, 2, 3, 5)  # The people in a quick match.


@dataclass
class Racer:
    level: float  # They score as a bot of this level would.
    skill: Skill = field(default_factory=Skill)

    @property
    def rating(self):
        """As the matchmaker knows it."""
        return None if self.skill == Skill() else self.skill.rating


def graded(count):
    return [Racer(TOP_LEVEL * n / (count - 1)) for n in range(count)]


def places(values):
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def rate(racers, marks, bots=()):
    skills = [*(racer.skill for racer in racers), *map(bot_skill, bots)]
    runs = [Contender(skills[lane], Stake(lane, mark, 0)) for lane, mark in enumerate(marks)]
    after = skills_after(runs[: len(racers)], runs[len(racers) :])
    for racer, skill in zip(racers, after, strict=True):
        racer.skill = skill


class World:
    """One game, and one run of luck."""

    def __init__(self, game, seed):
        self.scores, self.luck = Scores(game), random.Random(seed)

    def race(self, racers, bots=()):
        levels = [*(racer.level for racer in racers), *bots]
        rate(racers, self.scores.on_one_deal(levels, self.luck), bots)

    def rooms(self, racers, sizes):
        waiting = self.luck.sample(racers, len(racers))
        while waiting:
            size = self.luck.choice(sizes)
            yield waiting[:size]
            del waiting[:size]

    def quick_matches(self, racers, each):
        for _ in range(each):
            for party in self.rooms(racers, PARTIES):
                self.race(party, bot_levels([racer.rating for racer in party]))

    def rank_correlation(self):
        """Of rating with strength, among 200 players after 30 quick matches each."""
        self.quick_matches(racers := graded(200), 30)
        levels, ratings = zip(*((racer.level, racer.rating) for racer in racers), strict=True)
        return correlation(places(levels), places(ratings))

    def farmed(self, identities, *, reused, in_order):
        """The skill from twenty wins over identities that move. Others count for nothing at all."""
        farmer, others = Racer(TOP_LEVEL), []
        for _ in range(20):
            others = (reused and others) or [Racer(0) for _ in range(identities)]
            marks = range(0, -identities, -1)
            if not in_order:
                marks = self.scores.on_one_deal([0] * identities, self.luck)
            rate([farmer, *others], [max(marks) + 1, *marks])
        return farmer.skill

    def best_farm(self, sizes=(1, 3, 7, 29, 199)):
        return max(
            self.farmed(size, reused=reused, in_order=in_order)
            for size in sizes
            for reused in (False, True)
            for in_order in (False, True)
        )

    def laddered(self, identities, rungs=8):
        """The skill from sets of fresh identities, each of which beats the last set ten times.

        The first set has been settled by an easy bot.
        """
        below = [Racer(0) for _ in range(identities)]
        for _ in range(EVIDENCE_TO_SETTLE):
            rate(below, [1] * identities + [0], bots=[LEVELS["easy"]])
        for _ in range(rungs):
            above = [Racer(0) for _ in range(identities)]
            for _ in range(EVIDENCE_TO_SETTLE):
                rate([*above, *below], [1] * identities + [0] * identities)
            below = above
        return max(racer.skill for racer in below)

    def duel_gains(self, *, settled):
        """What the better of two has gained after 100 races and after 200, if they win them all."""
        pair = [Racer(TOP_LEVEL / 2), Racer(TOP_LEVEL / 2)]
        self.quick_matches(pair, 30 if settled else 0)
        start, gains = pair[0].skill.rating, []
        for _ in range(200):
            rate(pair, [1, 0])
            gains.append(pair[0].rating - start)
        return gains[99], gains[199]

    def class_span(self, room_size, *, settled):
        """From the lowest rating to the highest, among 30 after 100 races each."""
        self.quick_matches(pupils := graded(30), 10 if settled else 0)
        for _ in range(100):
            for room in self.rooms(pupils, [room_size]):
                self.race(room)
        ratings = [pupil.rating for pupil in pupils]
        return max(ratings) - min(ratings)


def row(game):
    def each(figure, *args, **options):
        return [figure(World(game, seed), *args, **options) for seed in SEEDS]

    def duels(settled):
        half, whole = zip(*each(World.duel_gains, settled=settled), strict=True)
        return f"{fmean(half):.0f}, {fmean(whole):.0f}"

    def spans(settled):
        means = (fmean(each(World.class_span, size, settled=settled)) for size in (30, 4))
        return ", ".join(f"{mean:.0f}" for mean in means)

    correlations, farm = each(World.rank_correlation), World(game, 0).best_farm()
    return [
        game.id,
        f"{fmean(correlations):.3f} ({min(correlations):.3f})",
        f"+{farm.rating - NEWCOMER}, {'provisional' if farm.provisional else 'settled'}",
        *map(duels, (False, True)),
        *map(spans, (False, True)),
    ]


if __name__ == "__main__":
    heads = ["Game", "Correlation (least)", "Twenty wins", "Two newcomers", "Two settled"]
    print_table([*heads, "Class of newcomers", "Settled class"], map(row, RANKED))
    ladders = ([size, World(RANKED[0], 0).laddered(size).rating] for size in (1, 3))
    print_table(["Identities a rung", "Rating"], ([*map(str, each)] for each in ladders))
