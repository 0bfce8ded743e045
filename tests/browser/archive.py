"""For the pages about finished races: a past, played by the real rules into the real store."""

from contextlib import asynccontextmanager
from itertools import count

from playwright.async_api import expect

from server.accounts.player import Player
from server.rooms.rules.modes import daily
from server.rooms.rules.result import Result, Standing
from server.store.accounts import players
from server.store.db.sqlite import Sqlite
from server.store.races import results
from server.text import words
from shared.bots import bot_moves
from shared.games import GAMES
from shared.ranking import ranks, series_points
from shared.run import Deal, Run
from tests.browser.pages import with_token

SEED = "archive"
AWKWARD_NAMES = ["<img src=x onerror=f()>", "W" * 24, "مرحبا بالعالم الجميل (1)"]

_ids = (f"{number:012x}" for number in count(1))


def played(game, seconds=20, seed=SEED):
    """A plausible run's timed moves."""
    return bot_moves(GAMES.find(game), seed, "hard", "", seconds)


def blundered(game):
    """A few moves, each the worst that the game's rating can find."""
    run = Run(Deal(GAMES.find(game), SEED))
    for second in range(1, 6):
        worth = run.deal.game.rate(run.state)
        run.play(min(worth, key=worth.get), 1000 * second)
    return run.moves


def signed_in(player):
    """A script for `visit` that makes the visitor this player."""
    return with_token(token_of(player))


def token_of(player):
    return f"token-of-{player.id}"


@asynccontextmanager
async def archive_of(server):
    """Writes beside a running server, as the operator's commands do."""
    database = await Sqlite.open(server.db, serving=False)
    try:
        yield Archive(database, server.clock.now())
    finally:
        await database.close()


class Archive:
    def __init__(self, database, now):
        self.database = database
        self.now = now

    async def people(self, *names):
        people = [Player(next(_ids), name) for name in names]

        async def create(tx):
            for player in people:
                await players.create(tx, player, token_of(player), self.now)

        await self.database.write(create)
        return people

    async def race(self, game, moves, *, at=None, day=None, seed=SEED):
        """Store a race of `{player: timed moves}`, or with `day` one player's daily."""
        deal = Deal(GAMES.find(game), seed)
        runs = {player: Run(deal, timed) for player, timed in moves.items()}
        places = ranks([(run.score, run.ms) for run in runs.values()])
        unranked = None if deal.game.ranked else words("unranked.play_only", title=deal.game.title)
        points = series_points(places)
        standings = sorted(
            Standing(rank, lane, player.id, player.name, False, run.score, run.ms,
                     *run.outcome(), unranked, run.moves, points[lane], rank == 1)
            for lane, (rank, (player, run)) in enumerate(zip(places, runs.items(), strict=True))
        )  # fmt: skip
        race = next(_ids)
        kind, seconds = ("daily", daily.SECONDS) if day else ("private", deal.game.seconds)
        facts = (race, game, deal.game.version, seed, kind, race, at or self.now, seconds, day)
        result = Result(*facts, standings)

        async def store(tx):
            if day:
                await tx.insert("attempts", [(standings[0].player, day, game, race, None, day, 0)])
            await results.finish(tx, result)

        await self.database.write(store)
        return result


async def copied_by(control):
    """What a click on `control` puts on the clipboard, read back by pasting it."""
    page = control.page
    await control.click()
    await expect(control).to_have_attribute("data-copied", "")
    await page.evaluate("""() => { window.pasted = new Promise((resolve) =>
        addEventListener("paste", (event) => resolve(event.clipboardData.getData("text")))); }""")
    await page.keyboard.press("ControlOrMeta+v")
    return await page.evaluate("pasted")
