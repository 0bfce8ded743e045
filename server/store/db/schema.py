"""The tables, as numbered migrations. A released migration never changes: add another."""

import secrets

from server.store.db.database import StorageError, Tx

MIGRATIONS = (
    """
    CREATE TABLE nodes (id TEXT PRIMARY KEY, batch BIGINT NOT NULL, alive_at BIGINT NOT NULL)
        WITHOUT ROWID;

    CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at BIGINT NOT NULL, recovery TEXT UNIQUE,
        banned BIGINT NOT NULL DEFAULT 0, erased BIGINT NOT NULL DEFAULT 0,
        revision BIGINT NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
    CREATE INDEX players_by_revision ON players (revision);
    CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL)
        WITHOUT ROWID;
    CREATE INDEX tokens_by_player ON tokens (player);

    CREATE TABLE rooms (
        id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, node TEXT, gathering TEXT UNIQUE,
        paused_at BIGINT, race TEXT, state TEXT NOT NULL
    );
    CREATE INDEX rooms_by_node ON rooms (node);
    CREATE TABLE seats (player TEXT PRIMARY KEY, room TEXT NOT NULL, previous TEXT) WITHOUT ROWID;
    CREATE INDEX seats_by_room ON seats (room);
    CREATE TABLE tail (node TEXT NOT NULL, moves TEXT NOT NULL);
    CREATE TABLE journal (race TEXT NOT NULL, moves TEXT NOT NULL);
    CREATE INDEX journal_by_race ON journal (race);
    CREATE TABLE attempts (
        player TEXT, day TEXT, game TEXT, room TEXT NOT NULL, race TEXT,
        PRIMARY KEY (player, day, game)
    ) WITHOUT ROWID;
    CREATE INDEX attempts_under_way ON attempts (game, day) WHERE race IS NULL;

    CREATE TABLE races (
        id TEXT PRIMARY KEY, number BIGINT NOT NULL UNIQUE, game TEXT NOT NULL,
        version TEXT NOT NULL, seed TEXT NOT NULL, kind TEXT NOT NULL, series TEXT NOT NULL,
        at BIGINT NOT NULL, seconds BIGINT NOT NULL, day TEXT, void BIGINT NOT NULL DEFAULT 0
    );
    CREATE INDEX races_by_game ON races (game, number);
    CREATE INDEX races_by_series ON races (series);
    CREATE TABLE runs (
        race TEXT, player TEXT, number BIGINT NOT NULL, seat BIGINT NOT NULL, name TEXT NOT NULL,
        bot BIGINT NOT NULL, rank BIGINT NOT NULL, score BIGINT NOT NULL, n BIGINT NOT NULL,
        ms BIGINT NOT NULL, outcome TEXT NOT NULL, won BIGINT NOT NULL, unranked TEXT,
        moves TEXT NOT NULL, PRIMARY KEY (race, player)
    );
    CREATE INDEX runs_by_player ON runs (player, number);

    CREATE TABLE bests (
        player TEXT, board TEXT, score BIGINT NOT NULL, ms BIGINT NOT NULL, race TEXT NOT NULL,
        PRIMARY KEY (player, board)
    ) WITHOUT ROWID;
    CREATE INDEX bests_in_order ON bests (board, score DESC, ms, player);
    CREATE TABLE tallies (
        board TEXT, score BIGINT, players BIGINT NOT NULL, PRIMARY KEY (board, score)
    ) WITHOUT ROWID;
    CREATE TABLE ratings (
        player TEXT, game TEXT, races BIGINT, at BIGINT NOT NULL, mu DOUBLE PRECISION NOT NULL,
        sigma DOUBLE PRECISION NOT NULL, PRIMARY KEY (player, game, races)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE dailies (game TEXT, day TEXT, version TEXT NOT NULL, PRIMARY KEY (game, day))
        WITHOUT ROWID;
    -- Every game that had a daily in format 1 was at version 1.
    INSERT INTO dailies SELECT DISTINCT game, day, '1' FROM attempts;

    ALTER TABLE nodes ADD COLUMN idle BIGINT NOT NULL DEFAULT 0;

    -- `outcome` and `unranked` hold keys. Where the params are NULL, they hold format 1's English.
    ALTER TABLE runs ADD COLUMN outcome_params TEXT;
    ALTER TABLE runs ADD COLUMN unranked_params TEXT;

    -- A run repeats its race's `unlisted`, so that a public history reads no row that it hides.
    ALTER TABLE races ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
    CREATE INDEX listed_races ON races (game, number) WHERE unlisted = 0;
    CREATE INDEX listed_runs ON runs (player, number) WHERE unlisted = 0;

    -- What a run added to its series. Unlike its rank, that stays when a rival is erased.
    ALTER TABLE runs ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN round_won BIGINT NOT NULL DEFAULT 0;
    UPDATE runs SET round_won = CASE WHEN rank = 1 THEN 1 ELSE 0 END, points = 1 + (
        SELECT COUNT(*) FROM runs AS other WHERE other.race = runs.race AND other.rank > runs.rank
    );

    CREATE TABLE jobs (
        kind TEXT, subject TEXT, due_at BIGINT NOT NULL, state TEXT NOT NULL, node TEXT,
        PRIMARY KEY (kind, subject)
    ) WITHOUT ROWID;
    CREATE INDEX jobs_by_time ON jobs (due_at);

    CREATE TABLE clubs (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE, owner TEXT NOT NULL
    ) WITHOUT ROWID;
    -- `alias` is the name that the owner has given a member in this club.
    CREATE TABLE club_members (
        club TEXT, player TEXT, alias TEXT, joined_at BIGINT NOT NULL, PRIMARY KEY (club, player)
    ) WITHOUT ROWID;
    CREATE INDEX club_members_by_player ON club_members (player);
    CREATE TABLE club_removals (club TEXT, player TEXT, PRIMARY KEY (club, player)) WITHOUT ROWID;
    CREATE INDEX club_removals_by_player ON club_removals (player);
    CREATE TABLE club_rooms (room TEXT PRIMARY KEY, club TEXT NOT NULL, at BIGINT NOT NULL)
        WITHOUT ROWID;
    CREATE INDEX club_rooms_by_club ON club_rooms (club, at)
    """,
)

# What an installation is made of. `nodes` is left out: it only describes running processes.
TABLES = (
    *("meta", "players", "tokens", "rooms", "seats", "tail", "journal", "attempts"),
    *("races", "runs", "bests", "tallies", "ratings", "dailies", "jobs"),
    *("clubs", "club_members", "club_removals", "club_rooms"),
)


async def migrate(tx: Tx) -> None:
    """Bring a database of any older format, or an empty one, up to this release's."""
    await tx.take_turn()
    await tx.run("CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
    found = int(await tx.value("SELECT value FROM meta WHERE key = 'format'") or 0)
    if found > len(MIGRATIONS):
        raise StorageError(
            f"This database has format {found}, from a newer release; this one reads up to "
            f"{len(MIGRATIONS)}. Upgrade Sameboard, or restore an older backup."
        )
    if found == 0:
        await tx.insert("meta", [("format", "0"), ("secret", secrets.token_hex(32))])
    for number, migration in enumerate(MIGRATIONS[found:], found + 1):
        for statement in migration.split(";"):
            await tx.run_long(statement)
        await tx.run("UPDATE meta SET value = ? WHERE key = 'format'", str(number))


async def secret(tx: Tx) -> str:
    """What this installation derives its daily seeds from."""
    return str(await tx.value("SELECT value FROM meta WHERE key = 'secret'"))
