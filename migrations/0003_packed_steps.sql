-- This only adds tables and indexes, so it is quick on any file. The bot packs the games of format 1 later, a little at a time.

-- A run of steps, compressed together. Each keeps a thin row in `steps`, whose `position` is empty.
CREATE TABLE step_blocks (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first     INTEGER NOT NULL,
    last      INTEGER NOT NULL,
    details   BLOB    NOT NULL, -- Zstandard, of four lines a step: its entry, dice, events and hash
    positions BLOB    NOT NULL, -- Zstandard, of a line a step
    PRIMARY KEY (game, last)
) STRICT;

CREATE TABLE games_to_pack (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;

INSERT INTO games_to_pack SELECT id, 0 FROM games;

-- Each scenario once, however many games play it. A row of `scenarios` that points here has an empty `text`.
CREATE TABLE shared_scenarios (
    id     INTEGER PRIMARY KEY,
    sha256 BLOB NOT NULL UNIQUE,
    text   TEXT NOT NULL
) STRICT;

ALTER TABLE scenarios ADD COLUMN shared INTEGER REFERENCES shared_scenarios;

CREATE INDEX scenarios_by_shared ON scenarios (shared) WHERE shared IS NOT NULL;

CREATE TRIGGER drop_unplayed_scenario AFTER DELETE ON scenarios BEGIN
    DELETE FROM shared_scenarios
    WHERE id = old.shared AND NOT EXISTS (SELECT 1 FROM scenarios WHERE shared = old.shared);
END;

CREATE VIEW scenario_texts AS
SELECT game, coalesce(shared_scenarios.text, scenarios.text) AS text
FROM scenarios LEFT JOIN shared_scenarios ON id = shared;

CREATE INDEX unplayed_games ON games (id) WHERE rounds IS NULL AND how IS NOT NULL;
