"""What each route and command costs with a year of data, and with a tenth of that.

Every route of the API is measured. A new one needs a sample in `IDS` for each id in its path, an
entry in `QUERIES` if it takes a query, and its rows in `_add_samples`.
"""

import asyncio
import shutil
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from server.app import open_database
from server.clock import DAY, Clock
from server.idle import Idleness
from server.jobs import JobRunner
from server.protocol.routes import Route
from server.settings import Settings
from server.store import chores
from server.store.accounts import moderation, players
from server.store.db import sqlite
from server.store.groups import clubs
from tests.bench import year_data
from tests.bench.report import table
from tests.bench.servers import subject
from tests.bench.year_data import CLASS_RACE, FIRST_RACE, GAME, LAST_RACE, PUPIL, REGULAR
from tests.support.client import Client, fetch

REPEATS = 15
ENOUGH_MS = 2000  # Of repeats of one route.
TOMORROW = Clock().wall() + DAY
CLUB = clubs.Club("club", "The class", "CLASSCLUB1", REGULAR)
IDS = {"club": CLUB.id, "player": REGULAR, "race": LAST_RACE, "series": year_data.CLASS_SERIES}
QUERIES = {
    Route.LEADERBOARD: [
        *(f"board={kind}&player={REGULAR}" for kind in ("daily", "week", "month", "all", "rating")),
        "board=all&offset=2000",
    ],
    Route.DAILY: [f"player={REGULAR}"],
    Route.PLAYERS: ["name=b"],
    Route.CHANGES: [f"player={REGULAR}"],
    Route.CHALLENGE_TABLE: [f"player={REGULAR}"],
    Route.RECENT: ["", "won=true"],
    Route.REPLAY: [f"player={REGULAR}"],
    Route.DEBRIEF: [f"player={REGULAR}"],
    Route.QR: ["url=http://127.0.0.1/r/CODE"],
}
# The regular sends these in turn: the command, the answer to wait for, and its fields.
COMMANDS = [
    ("rename", "welcome", {"name": "Regular"}),
    ("recovery", "recovery", {}),
    ("preview_club", "club_invite", {"code": CLUB.code}),
    ("rename_club", "club", {"club": CLUB.id, "name": "Our class"}),
    ("rename_member", "club", {"club": CLUB.id, "player": PUPIL, "name": "Bo"}),
    ("remove_member", "club", {"club": CLUB.id, "player": PUPIL}),
    ("create_club", "club", {"name": "Another"}),
    ("open_club_room", "room", {"club": CLUB.id, "game": GAME}),
    ("create_event", "event", {"title": "Cup", "starts_at": TOMORROW, "rounds": [{"game": GAME}]}),
    ("quick", "room", {"game": GAME}),
    ("challenge", "room", {"race": LAST_RACE, "player": REGULAR}),
    ("create", "room", {"game": GAME, "countdown": 1}),
]
# Each is measured until it has taken effect, and until its chores are done.
REPAIRS = {
    "rename a regular": (moderation.replace_name, REGULAR, "Ada"),
    "void the last race": (moderation.set_void, LAST_RACE, True),
    "unvoid the last race": (moderation.set_void, LAST_RACE, False),
    "erase a pupil": (moderation.erase, PUPIL),
    "void a race of 200": (moderation.set_void, CLASS_RACE, True),
    "void the first race": (moderation.set_void, FIRST_RACE, True),
    "ban a regular": (moderation.set_banned, REGULAR, True),
    "unban a regular": (moderation.set_banned, REGULAR, False),
}


async def year(options):
    shares, columns = (options.share / 10, options.share), []
    for share in shares:
        figures = {} if options.postgres else await _file_work(share)
        async with year_data.installation(share, options.postgres) as settings:
            async with open_database(settings, serving=False) as db:
                await db.write(_add_samples)
                figures["`find`, ms"] = await _ms(db.read(players.named_like, "nobody", 200))
            async with served(settings) as server:
                figures["start, s"] = server.started_in
                times, made = await _commands(server.port)
                figures |= await _routes(server.port, IDS | made) | times
            figures |= await _repairs(settings, options.no_chores)
        columns.append(figures)
    small, large = columns
    rows = [(what, _shown(small[what]), _shown(figure)) for what, figure in large.items()]
    table(("What", *(f"{share:g} of a year" for share in shares)), rows)


@asynccontextmanager
async def served(settings):
    env = {"DATABASE_URL": settings.database_url} if settings.database_url else None
    async with subject(db=settings.db, env=env) as server:
        yield server


async def _add_samples(tx):
    """What format 1 did not have."""
    await clubs.save(tx, CLUB)
    pupils = await tx.run("SELECT player FROM runs WHERE race = ? ORDER BY seat", CLASS_RACE)
    others = [player for (player,) in pupils if player != PUPIL]
    for player in (REGULAR, PUPIL, *others[:98]):
        await clubs.add_member(tx, CLUB.id, player)


def _shown(figure):
    return figure if isinstance(figure, str) else f"{figure:.1f}"


async def _ms(work):
    began = perf_counter()
    await work
    return 1000 * (perf_counter() - began)


async def _file_work(share):
    with tempfile.TemporaryDirectory() as folder:
        db = shutil.copy(year_data.format_1(share), Path(folder) / "old.db")
        megabytes, began = db.stat().st_size / 2**20, perf_counter()
        async with open_database(Settings(db=db, database_url=None), serving=True):
            migration = perf_counter() - began
        backup = await _ms(asyncio.to_thread(sqlite.backup, db, db.with_name("backup.db")))
    return {"file, MB": megabytes, "migrate format 1, s": migration, "backup, s": backup / 1000}


async def _routes(port, ids):
    figures = {}
    for route in Route:
        for query in QUERIES.get(route, [""]):
            title = f"`/api/{route}{query and '?'}{query}`, ms"
            try:
                figures[title] = await _get(port, f"/api/{route.format(**ids)}?{query}")
            except KeyError as missing:
                figures[title] = f"no sample for {missing}"
    return figures


async def _get(port, path):
    headers, times = {"Authorization": f"Bearer {REGULAR}"}, []
    await fetch(port, path, headers=headers)  # The first may have to start a worker.
    for _ in range(REPEATS):
        began = perf_counter()
        answer = await fetch(port, path, headers=headers)
        if answer.status != 200:
            return f"status {answer.status}"
        times.append(1000 * (perf_counter() - began))
        if sum(times) > ENOUGH_MS:
            break
    return median(times)


async def _commands(port):
    """Their times, which include the wait for a commit, and the ids of what they made."""
    client = await Client.connect(port)
    times = {"hello": await _ms(client.ask("hello", "welcome", protocol=1, token=REGULAR))}
    for command, answer, fields in COMMANDS:
        times[command] = await _ms(_ask(client, command, answer, **fields))
    await client.ask("start", "board")
    times["move"] = await _ms(client.move())
    times["resign"] = await _ms(client.ask("resign", "results"))
    times["daily"] = await _ms(client.ask("daily", "board", game=GAME))
    await client.close()
    made = {"event": client.last["event"]["event"]}
    return {f"`{command}`, ms": ms for command, ms in times.items()}, made


async def _ask(client, command, answer, **fields):
    await client.send(command, id=command, **fields)
    await client.expect(answer, id=command)


async def _repairs(settings, no_chores):
    """As the operator's command does them, with no server up."""
    figures = {}
    async with open_database(settings, serving=False) as db:
        runner = JobRunner(db, Clock(), chores.STEPS, lambda: "", Idleness())
        for title, (action, *args) in REPAIRS.items():
            figures[f"{title}, ms"] = await _ms(db.write(action, *args))
            if not no_chores:
                figures[f"{title}: chores, s"] = await _ms(runner.run_due()) / 1000
    return figures
