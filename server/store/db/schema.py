"""The tables, as numbered migrations. A released migration never changes: add another."""

import secrets

from server.store.db.database import StorageError, Tx
from server.store.db.progress import Progress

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
    -- The player's own date and time zone, for their streak. Format 1 knew only UTC.
    ALTER TABLE attempts ADD COLUMN own_day TEXT;
    ALTER TABLE attempts ADD COLUMN utc_offset BIGINT NOT NULL DEFAULT 0;

    ALTER TABLE nodes ADD COLUMN idle BIGINT NOT NULL DEFAULT 0;

    ALTER TABLE players ADD COLUMN name_fixed BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN program BIGINT NOT NULL DEFAULT 0;
    CREATE INDEX ghosts_by_name ON runs (player, name) WHERE player = 'ghost';

    -- `outcome` and `unranked` hold keys. Where the params are NULL, they hold format 1's English.
    ALTER TABLE runs ADD COLUMN outcome_params TEXT;
    ALTER TABLE runs ADD COLUMN unranked_params TEXT;

    -- A run repeats its race's `unlisted`, so that a public history reads no row that it hides.
    ALTER TABLE races ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
    CREATE INDEX listed_runs ON runs (player, number) WHERE unlisted = 0;

    ALTER TABLE rooms ADD COLUMN owner TEXT;
    CREATE INDEX rooms_by_owner ON rooms (owner);
    CREATE TABLE labels (
        labelled TEXT, series TEXT, label TEXT NOT NULL, up_to BIGINT NOT NULL,
        PRIMARY KEY (labelled, series)
    ) WITHOUT ROWID;
    CREATE TABLE hosted (
        player TEXT, series TEXT, at BIGINT NOT NULL, game TEXT NOT NULL, rounds BIGINT NOT NULL,
        racers BIGINT NOT NULL, unlisted BIGINT NOT NULL, PRIMARY KEY (player, series)
    ) WITHOUT ROWID;
    CREATE INDEX hosted_in_order ON hosted (player, at, series);

    -- What a run added to its series. Unlike its rank, that stays when a rival is erased.
    -- Runs of format 1 keep 0 here, which spares the migration a rewrite of them all.
    ALTER TABLE runs ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN round_won BIGINT NOT NULL DEFAULT 0;

    -- Whether a person moved, and won. Format 1 listed runs from a game's last 5,000 races only.
    ALTER TABLE races ADD COLUMN any_move BIGINT NOT NULL DEFAULT 0;
    ALTER TABLE races ADD COLUMN any_win BIGINT NOT NULL DEFAULT 0;
    UPDATE races SET (any_move, any_win) = (
        SELECT COALESCE(MAX(1), 0), COALESCE(MAX(won), 0) FROM runs
        WHERE race = races.id AND bot = 0 AND n > 0
    ) WHERE number IN (
        SELECT number FROM (
            SELECT number, ROW_NUMBER() OVER (PARTITION BY game ORDER BY number DESC) AS age
            FROM races
        ) AS aged WHERE age <= 5000
    );
    -- With no flag among their columns, SQLite would prefer `races_by_game`.
    CREATE INDEX races_with_moves ON races (game, any_move, number, day)
        WHERE unlisted = 0 AND any_move = 1;
    CREATE INDEX races_with_wins ON races (game, any_win, number, day)
        WHERE unlisted = 0 AND any_win = 1;

    -- Ratings have another formula, so jobs below work them out again from the runs.
    DROP TABLE ratings;
    DELETE FROM bests WHERE board LIKE '%/rating';
    DELETE FROM tallies WHERE board LIKE '%/rating';
    CREATE TABLE ratings (
        player TEXT, game TEXT, number BIGINT, at BIGINT NOT NULL,
        points DOUBLE PRECISION NOT NULL, evidence DOUBLE PRECISION NOT NULL,
        points_before DOUBLE PRECISION NOT NULL, evidence_before DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (player, game, number)
    ) WITHOUT ROWID;
    ALTER TABLE tail ADD COLUMN at BIGINT;
    ALTER TABLE runs ADD COLUMN can_win BIGINT;
    ALTER TABLE runs ADD COLUMN cut TEXT;
    CREATE TABLE anchors (
        number BIGINT NOT NULL, program BIGINT, points DOUBLE PRECISION NOT NULL,
        evidence DOUBLE PRECISION NOT NULL, lane BIGINT NOT NULL, score BIGINT NOT NULL,
        ms BIGINT NOT NULL, can_win BIGINT NOT NULL, cut TEXT
    );
    CREATE INDEX anchors_by_race ON anchors (number);
    -- Format 1 stored no strengths, but a quick match's bots were easy, medium and hard in turn.
    INSERT INTO anchors
    SELECT races.number, NULL,
        CASE player WHEN 'bot-1' THEN 850 WHEN 'bot-2' THEN 1300 ELSE 1750 END,
        10, seat, score, ms, 1, NULL
    FROM runs JOIN races ON races.id = race
    WHERE player IN ('bot-1', 'bot-2', 'bot-3') AND kind = 'quick' AND n > 0;

    -- `ending` is a name from one of its words on.
    CREATE TABLE name_endings (player TEXT, ending TEXT, PRIMARY KEY (player, ending))
        WITHOUT ROWID;
    CREATE INDEX name_endings_in_order ON name_endings (ending, player);

    ALTER TABLE players ADD COLUMN seen_at BIGINT DEFAULT 0;
    CREATE INDEX players_by_visit ON players (seen_at) WHERE seen_at IS NOT NULL;

    CREATE TABLE jobs (
        kind TEXT, subject TEXT, due_at BIGINT NOT NULL, state TEXT NOT NULL, node TEXT,
        PRIMARY KEY (kind, subject)
    ) WITHOUT ROWID;
    CREATE INDEX jobs_by_time ON jobs (due_at);
    INSERT INTO jobs VALUES ('prune', '', 0, 'null', NULL);
    INSERT INTO jobs SELECT 'rerate', game || '@' || version, 0, '0', NULL FROM races
        WHERE kind IN ('private', 'quick') GROUP BY game, version;
    INSERT INTO jobs SELECT 'index_names', '', 0, '""', NULL WHERE EXISTS (SELECT 1 FROM bests);

    -- The month leaderboards of the dailies so far. GAME/daily/DATE adds to GAME/month/YYYY-MM.
    INSERT INTO bests (player, board, score, ms, race)
    SELECT player, monthly, SUM(score), SUM(ms), MAX(CASE WHEN nth = 1 THEN race END) FROM (
        SELECT player, monthly, score, ms, race,
            ROW_NUMBER() OVER (PARTITION BY player, monthly ORDER BY score DESC, ms, race) AS nth
        FROM (
            SELECT player, score, ms, race,
                REPLACE(SUBSTR(board, 1, LENGTH(board) - 3), '/daily/', '/month/') AS monthly
            FROM bests WHERE board LIKE '%/daily/%'
        ) AS played
    ) AS ordered WHERE nth <= 20 GROUP BY player, monthly;
    INSERT INTO tallies (board, score, players)
    SELECT board, score, COUNT(*) FROM bests WHERE board LIKE '%/month/%' GROUP BY board, score;

    -- A player's first attempt on the run of `sender` in `race`. `number` is that of `attempt`.
    CREATE TABLE challenges (
        player TEXT, race TEXT, sender TEXT, opened_at BIGINT NOT NULL, head_start BIGINT NOT NULL,
        attempt TEXT NOT NULL, number BIGINT NOT NULL, score BIGINT NOT NULL, ms BIGINT NOT NULL,
        practised BIGINT NOT NULL, PRIMARY KEY (player, race, sender)
    ) WITHOUT ROWID;
    CREATE INDEX challenges_in_order ON challenges (race, sender, score DESC, ms, number);
    CREATE INDEX challenges_by_sender ON challenges (sender, number);

    CREATE TABLE clubs (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE, owner TEXT NOT NULL,
        name_fixed BIGINT NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
    -- `alias` is the name that the owner has given a member. `place` is the order of joining.
    CREATE TABLE club_members (
        club TEXT, player TEXT, alias TEXT, place BIGINT NOT NULL, PRIMARY KEY (club, player)
    ) WITHOUT ROWID;
    CREATE INDEX club_members_by_player ON club_members (player);
    -- Only those of whom there is something to remember, should they come back.
    CREATE TABLE former_members (
        club TEXT, player TEXT, alias TEXT, removed BIGINT NOT NULL, PRIMARY KEY (club, player)
    ) WITHOUT ROWID;
    CREATE INDEX former_members_by_player ON former_members (player);
    CREATE TABLE club_rooms (room TEXT PRIMARY KEY, club TEXT NOT NULL, at BIGINT NOT NULL)
        WITHOUT ROWID;
    CREATE INDEX club_rooms_by_time ON club_rooms (at);
    CREATE INDEX club_rooms_by_club ON club_rooms (club, at);

    -- `room` is set when the room opens. `first` is the first event of a weekly run.
    CREATE TABLE events (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, host TEXT NOT NULL, club TEXT,
        starts_at BIGINT NOT NULL, unlisted BIGINT NOT NULL, plan TEXT NOT NULL,
        first TEXT NOT NULL, revision BIGINT NOT NULL, room TEXT UNIQUE,
        played BIGINT NOT NULL DEFAULT 0, ended TEXT, followed_up BIGINT NOT NULL DEFAULT 0
    );
    CREATE INDEX events_by_host ON events (host, ended);
    CREATE INDEX events_by_club ON events (club, ended, starts_at) WHERE club IS NOT NULL;
    CREATE INDEX events_by_first ON events (first, ended);
    -- `race` is the latest that they raced in, and `gained` what it gave them.
    -- `dealt` says that they did not choose their team.
    CREATE TABLE event_racers (
        event TEXT, player TEXT, team BIGINT, joined_at BIGINT NOT NULL,
        removed BIGINT NOT NULL DEFAULT 0, points BIGINT NOT NULL DEFAULT 0,
        wins BIGINT NOT NULL DEFAULT 0, gained BIGINT NOT NULL DEFAULT 0, race TEXT,
        dealt BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (event, player)
    ) WITHOUT ROWID;
    CREATE INDEX event_racers_by_player ON event_racers (player);
    CREATE TABLE event_rounds (
        event TEXT, n BIGINT, race TEXT NOT NULL, teams TEXT NOT NULL, PRIMARY KEY (event, n)
    ) WITHOUT ROWID
    """,
)

# What an installation is made of. `nodes` is left out: it only describes running processes.
TABLES = (
    *("meta", "players", "tokens", "rooms", "seats", "tail", "journal", "attempts"),
    *("races", "runs", "bests", "tallies", "ratings", "dailies", "jobs", "labels", "hosted"),
    *("anchors", "name_endings"),
    *("challenges", "clubs", "club_members", "former_members", "club_rooms"),
    *("events", "event_racers", "event_rounds"),
)


async def migrate(tx: Tx) -> None:
    """Bring a database of any older format, or an empty one, up to this release's."""
    await tx.take_turn()
    # This waits for another node that is migrating.
    await tx.run_long("CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
    found = int(await tx.value("SELECT value FROM meta WHERE key = 'format'") or 0)
    if found > len(MIGRATIONS):
        raise StorageError(
            f"This database has format {found}, from a newer release; this one reads up to "
            f"{len(MIGRATIONS)}. Upgrade Sameboard, or restore an older backup."
        )
    if found == 0:
        await tx.insert("meta", [("format", "0"), ("secret", secrets.token_hex(32))])
    for number, migration in enumerate(MIGRATIONS[found:], found + 1):
        statements = migration.split(";")
        with Progress(number, len(statements)) as progress:
            for statement in statements:
                progress.step += 1
                await tx.run_long(statement)
        await tx.run("UPDATE meta SET value = ? WHERE key = 'format'", str(number))


async def secret(tx: Tx) -> str:
    """What this installation derives its daily seeds from."""
    return str(await tx.value("SELECT value FROM meta WHERE key = 'secret'"))
