"""A database with a year of use, or a share of one. It is written as the first release stored it.

Results are drawn, not played: every run holds the same few real moves, and only the last race has
the score that they earn. Files are kept in a temporary folder for the day.
"""

import json
import random
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import asynccontextmanager, closing
from hashlib import sha256
from pathlib import Path

from server.app import open_database
from server.clock import DAY, Clock, day_of
from server.idle import Idleness
from server.jobs import JobRunner
from server.settings import Settings
from server.store import chores
from server.store.db import transfer
from server.store.db.schema import MIGRATIONS
from shared.games import GAMES
from shared.run import Deal, Run
from tests.support.services import Postgres

CACHE = Path(tempfile.gettempdir()) / "sameboard-year"
PLAYERS, RACES, DAYS = 100_000, 200_000, 365
CLASS_SIZE = CLASS_ROUNDS = 200  # At every share.
RANKED = [game.id for game in GAMES.current.values() if game.ranked][:4]
GAME = RANKED[0]

# Ids that every share has. A player's token is their id.
REGULAR = "regular"  # In one race of a hundred, and in the daily on 29 days of 30.
PUPIL = "pupil"  # In every round of the class.
FIRST_RACE, CLASS_RACE, LAST_RACE, CLASS_SERIES = "first", "class-0", "last", "class"


def format_1(share):
    path = CACHE / f"{_version(Path(__file__).read_text())}-{share}.db"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        for stale in CACHE.iterdir():
            if not stale.name.startswith(_version(Path(__file__).read_text())):
                stale.unlink()
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as db:
            _write(db, share)
        draft.rename(path)
    return path


async def migrated(share):
    old = format_1(share)
    path = old.with_suffix(f".{_version(repr(MIGRATIONS))}")
    if not path.exists():
        for stale in old.parent.glob(f"{old.stem}.*-*"):
            stale.unlink()
        draft = shutil.copy(old, old.with_suffix(".draft"))
        async with open_database(Settings(db=draft, database_url=None), serving=False) as db:
            # The migration leaves ratings and the index of names to jobs.
            await JobRunner(db, Clock(), chores.STEPS, lambda: "", Idleness()).run_due()
        draft.rename(path)
    return path


@asynccontextmanager
async def installation(share, postgres=False):
    """The settings of a copy that may be changed."""
    with tempfile.TemporaryDirectory() as folder:
        db = shutil.copy(await migrated(share), Path(folder) / "year.db")
        if not postgres:
            yield Settings(db=db, database_url=None)
            return
        async with Postgres(options=()) as service:
            settings = Settings(db=db, database_url=await service.new_database())
            async with open_database(settings, serving=False) as new:
                await new.write(transfer.copy_from, db)
                await new.write(lambda tx: tx.run_long("ANALYZE"))
            yield settings


def _version(source):
    return f"{day_of(Clock().wall())}-{sha256(source.encode()).hexdigest()[:8]}"


def _write(db, share):
    dice, now = random.Random(1), Clock().wall()
    people = [REGULAR, PUPIL, *(dice.randbytes(6).hex() for _ in range(int(PLAYERS * share) - 2))]
    began = now - int(DAYS * share) * DAY
    statements = MIGRATIONS[0].split(";")
    db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000")
    db.executescript(";".join(each for each in statements if "CREATE TABLE" in each))
    db.execute("CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
    _insert(db, "meta", [("format", "1"), ("secret", "year")])
    _insert(db, "players", [(who, f"Player {who}", began, None, 0, 0, 0) for who in people])
    _insert(db, "tokens", [(sha256(who.encode()).hexdigest(), who, began) for who in people])

    played = Run(Deal(GAMES.find(GAME), "year"))
    for n in range(12):
        played.play(played.legal()[0], 1000 * n)
    moves, rated = json.dumps(played.moves), Counter()
    racers = people[2 : len(people) * 7 // 10]  # The others never play.
    for number, (race, game, kind, at, field) in enumerate(_races(dice, racers, share, began, now)):
        day = str(day_of(at)) if kind == "daily" else None
        series = CLASS_SERIES if race.startswith("class") else race
        _insert(
            db, "races", [(race, number + 1, game, "1", '"year"', kind, series, at, 180, day, 0)]
        )
        scores = sorted(dice.sample(range(3000), len(field)), reverse=True)
        runs, ratings = [], []
        for lane, (who, score) in enumerate(zip(field, scores, strict=True)):
            result = (lane + 1, played.score if race == LAST_RACE else score, 12, played.ms + lane)
            ending = ("Resigned", int(score >= 2997), None, moves)
            runs.append((race, who, number + 1, lane, f"Player {who}", 0, *result, *ending))
            if not day:
                rated[who, game] += 1
                ratings.append((who, game, rated[who, game], at, 20 + score / 300, 5.0))
        _insert(db, "runs", runs)
        _insert(db, "attempts" if day else "ratings", ratings or [(*field, day, game, race, race)])
    db.executescript(_LEADERBOARDS)
    db.executescript(";".join(each for each in statements if "CREATE INDEX" in each))
    db.commit()


def _races(dice, racers, share, began, now):
    """Each race's id, game, kind, time and field. Three in ten are dailies."""
    count, attempts = int(RACES * share) - CLASS_ROUNDS - 2, set()
    pupils = [PUPIL, *racers[: CLASS_SIZE - 1]]
    yield FIRST_RACE, GAME, "private", began, [REGULAR, *racers[:3]]
    for n in range(count):
        race, game = dice.randbytes(6).hex(), dice.choice(RANKED)
        at = began + (now - began) * (n + 1) // (count + 1)
        if n % 10 < 3:
            who, day = dice.choice(racers), at // DAY
            if (REGULAR, day) not in attempts and (now // DAY - day) % 30:
                who = REGULAR
            if (who, day) not in attempts:
                attempts.add((who, day))
                yield race, game, "daily", at, [who]
        else:
            field = dice.sample(racers, dice.choice((2, 3, 4, 5, 6, 8, 17)))
            yield race, game, "private", at, field + [REGULAR] * (n % 100 == 99)
        if n == count // 2:
            for round in range(CLASS_ROUNDS):
                order = dice.sample(pupils, CLASS_SIZE)
                yield f"class-{round}", GAME, "private", at + 1 + round, order
    yield LAST_RACE, GAME, "private", now, [REGULAR, racers[0]]


def _insert(db, table, rows):
    db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)


# An ISO week has the year and the number of its Thursday.
_LEADERBOARDS = """
    CREATE TEMP VIEW dated AS SELECT player, game, day, score, ms, race,
        date(at / 1000, 'unixepoch', '-3 days', 'weekday 4') AS thursday
        FROM runs JOIN races ON races.id = race;
    INSERT INTO bests SELECT player, game || '/daily/' || day, score, ms, race FROM dated
        WHERE day IS NOT NULL;
    INSERT INTO bests SELECT player, game || '/week/' || strftime('%Y', thursday)
        || printf('-%02d', (strftime('%j', thursday) + 6) / 7) AS board, MAX(score), ms, race
        FROM dated WHERE day IS NULL GROUP BY player, board;
    INSERT INTO bests SELECT player, game || '/all', MAX(score), ms, race FROM dated
        WHERE day IS NULL GROUP BY player, game;
    INSERT INTO bests SELECT player, game || '/rating', CAST(400 + 40 * mu AS INT), 0, 'last'
        FROM (SELECT player, game, MAX(races), mu FROM ratings GROUP BY player, game);
    INSERT INTO tallies SELECT board, score, COUNT(*) FROM bests GROUP BY board, score
"""
