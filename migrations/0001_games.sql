-- Times named *_at are Unix seconds. `due` is table time, which stands still while the bot is down.

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    front        TEXT    NOT NULL CHECK (front IN ('discord', 'terminal')),
    guild        INTEGER,
    channel      INTEGER NOT NULL,
    parent       INTEGER, -- the channel that holds `channel`, if that is a thread
    title        TEXT    NOT NULL,
    seed         BLOB    NOT NULL CHECK (length(seed) = 32),
    created_at   INTEGER NOT NULL,
    format       INTEGER NOT NULL, -- of `standing`
    standing     TEXT    NOT NULL, -- JSON: seats, offers, clock
    -- These repeat what `standing` and the steps hold, for queries.
    live         INTEGER NOT NULL,
    due          INTEGER,
    computer_due INTEGER NOT NULL DEFAULT 0,
    result       TEXT, -- a side's id or 'draw'
    how          TEXT,
    rounds       INTEGER,
    -- Where its posts went.
    card_message INTEGER,
    turn_message INTEGER,
    log_channel  INTEGER
) STRICT;

CREATE UNIQUE INDEX one_live_game_per_channel ON games (front, channel) WHERE live;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_log ON games (log_channel) WHERE log_channel IS NOT NULL;
CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild, title);
CREATE INDEX live_games_by_guild ON games (guild) WHERE live;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_for_computer ON games (front) WHERE computer_due;

-- Apart from `games`, so that an order does not write the text again.
CREATE TABLE scenarios (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE steps (
    game          INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision      INTEGER NOT NULL,
    format        INTEGER NOT NULL, -- of the JSON columns
    rules_version INTEGER NOT NULL,
    made_at       INTEGER NOT NULL,
    participant   INTEGER,
    interaction   INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    side          INTEGER NOT NULL,
    entry         TEXT    NOT NULL,
    dice          TEXT    NOT NULL,
    events        TEXT    NOT NULL,
    position      TEXT    NOT NULL,
    hash          TEXT    NOT NULL,
    undone        INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, revision)
) STRICT;

-- The only tie between a game and a user. Deleting a row erases the user from the game, with all that hangs on it.
CREATE TABLE participants (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key   INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT    NOT NULL,
    score TEXT CHECK (score IN ('win', 'draw', 'loss')),
    PRIMARY KEY (game, key),
    UNIQUE (user, game)
) STRICT;

CREATE TABLE turn_times (
    game        INTEGER NOT NULL,
    participant INTEGER NOT NULL,
    seconds     INTEGER NOT NULL,
    FOREIGN KEY (game, participant) REFERENCES participants ON DELETE CASCADE
) STRICT;

CREATE INDEX turn_times_by_participant ON turn_times (game, participant);

CREATE TABLE writings (
    game        INTEGER NOT NULL,
    participant INTEGER NOT NULL,
    prediction  TEXT, -- a side's id or 'draw'
    reason      TEXT,
    summary     TEXT,
    article     TEXT,
    PRIMARY KEY (game, participant),
    FOREIGN KEY (game, participant) REFERENCES participants ON DELETE CASCADE
) STRICT;

CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    applied_at INTEGER NOT NULL
) STRICT;

-- Ids are never reused, as they make the nonces that stop double posts.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    front    TEXT    NOT NULL,
    channel  INTEGER NOT NULL,
    format   INTEGER NOT NULL, -- of `post`
    post     TEXT    NOT NULL,
    is_edit  INTEGER NOT NULL,
    is_log   INTEGER NOT NULL,
    aside    INTEGER NOT NULL, -- in the channel's second lane, which holds up no turn
    attempts INTEGER NOT NULL DEFAULT 0,
    retry_at INTEGER DEFAULT 0 -- NULL: held until something happens in the channel
) STRICT;

CREATE INDEX outbox_by_lane ON outbox (front, channel, aside, id);
CREATE INDEX outbox_by_age ON outbox (front, aside, id);
CREATE INDEX outbox_by_game ON outbox (game);

CREATE TABLE users (
    id       INTEGER PRIMARY KEY,
    format   INTEGER NOT NULL,
    settings TEXT    NOT NULL
) STRICT;

CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    format     INTEGER NOT NULL,
    config     TEXT    NOT NULL,
    removed_at INTEGER
) STRICT;

-- The scenarios that servers have added. A game copies its own, so removing one leaves games whole.
CREATE TABLE library (
    guild    INTEGER NOT NULL,
    title    TEXT    NOT NULL,
    folded   TEXT    NOT NULL, -- the name without its case, accents and spacing
    name     TEXT    NOT NULL,
    added_by INTEGER NOT NULL,
    text     TEXT    NOT NULL,
    PRIMARY KEY (guild, title, folded)
) STRICT;

CREATE INDEX library_by_user ON library (added_by);

CREATE TABLE ratings (
    guild       INTEGER NOT NULL,
    title       TEXT    NOT NULL,
    user        INTEGER NOT NULL,
    rating      REAL    NOT NULL,
    uncertainty REAL    NOT NULL,
    games       INTEGER NOT NULL,
    PRIMARY KEY (guild, title, user)
) STRICT;

CREATE INDEX ratings_by_user ON ratings (user);

-- One row. Table time is Unix time less `seconds_down`.
CREATE TABLE uptime (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at      INTEGER,
    seconds_down INTEGER NOT NULL
) STRICT;

INSERT INTO uptime VALUES (1, NULL, 0);
