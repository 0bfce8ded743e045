"""Finished races to store, made of plain numbers."""

import secrets
from dataclasses import replace

from server.accounts.player import Player
from server.idle import Idleness
from server.jobs import JobRunner
from server.rooms.rules.result import Result, Standing
from server.store import chores
from server.store.accounts import players
from server.store.races import results
from server.store.rankings import leaderboards
from server.text import words
from shared.bots import LEVELS
from shared.duels import Stake
from shared.ranking import ranks, series_points
from shared.registry import Registry
from shared.words import untranslated
from tests.support.clock import NOON, HandClock
from tests.support.games import STAIRS_1

GAME = leaderboards.GameVersion("game", "1")
GAMES = Registry([replace(STAIRS_1, id=GAME.game)])


async def join(db, *ids):
    async def create_all(tx):
        for player in ids:
            await players.create(tx, Player(player, player.title()), f"token-{player}", 0)

    await db.write(create_all)


async def store_race(db, marks, *, at=NOON, day=None, unranked=None, seed="seed", game="game"):
    """`marks` has each player's score and time. Returns the race's id."""
    places = ranks(list(marks.values()))
    points = series_points(places)
    standings = sorted(
        Standing(
            rank=places[lane],
            lane=lane,
            player=player,
            name=player.title(),
            bot=player.startswith("bot"),
            score=score,
            ms=ms,
            outcome=untranslated("Done"),
            won=score >= 100,
            unranked=words("unranked.bot") if player.startswith("bot") else unranked,
            moves=[(ms, "a1")],
            points=points[lane],
            round_won=places[lane] == 1,
        )
        for lane, (player, (score, ms)) in enumerate(marks.items())
    )
    race = secrets.token_hex(6)
    kind = "daily" if day else "private"
    stakes = {
        run.player: Stake(run.lane, run.score, run.ms)
        for run in ([] if day or unranked else standings)
    }
    levels = {run.player: LEVELS["medium"] for run in standings if run.bot}
    result = Result(
        race, game, "1", seed, kind, "s", at, 180, day, standings, stakes=stakes, bot_levels=levels
    )
    await db.write(results.finish, result)
    return race


async def do_chores(db, now=NOON, node="node"):
    await JobRunner(db, HandClock(now), chores.STEPS, lambda: node, Idleness()).run_due()


async def moderate(db, action, *args):
    """With all the chores that follow."""
    await db.write(action, *args)
    await do_chores(db)


async def listed(db, kind="all", day=None):
    page = await db.read(leaderboards.page, leaderboards.key_of(GAME, kind, day), None, 200, 0)
    assert page.total == len(page.places)
    return [(place.rank, place.player, place.score) for place in page.places]
