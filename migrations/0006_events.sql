-- A tournament or a lesson. `state` names people only by their keys in `event_members`.
CREATE TABLE events (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    is_lesson INTEGER NOT NULL,
    live      INTEGER NOT NULL,
    title     TEXT    NOT NULL,
    scenario  TEXT    NOT NULL,
    format    INTEGER NOT NULL, -- of `state`
    state     TEXT    NOT NULL,
    version   INTEGER NOT NULL, -- rises with every change that its message should show
    shown     INTEGER NOT NULL, -- the version that its message shows
    message   INTEGER,
    due_at    INTEGER -- when it next needs looking at
) STRICT;

CREATE UNIQUE INDEX one_live_event_of_a_kind ON events (channel, is_lesson) WHERE live;
CREATE INDEX events_by_channel ON events (channel);
CREATE INDEX events_by_guild ON events (guild);
CREATE INDEX events_by_due ON events (due_at) WHERE due_at IS NOT NULL;

-- The only tie between an event and a user. Deleting a row erases the user from the event, with what they wrote for it.
CREATE TABLE event_members (
    event      INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    key        INTEGER NOT NULL,
    user       INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    prediction TEXT, -- a side's id
    reason     TEXT,
    summary    TEXT,
    article    TEXT,
    PRIMARY KEY (event, key),
    UNIQUE (user, event)
) STRICT;

-- Those who want a ping when somebody in a server is looking for a game of a title.
CREATE TABLE lobby_pings (
    guild     INTEGER NOT NULL,
    title     TEXT    NOT NULL,
    user      INTEGER NOT NULL,
    pinged_at INTEGER NOT NULL,
    PRIMARY KEY (guild, title, user)
) STRICT;

CREATE INDEX lobby_pings_by_user ON lobby_pings (user);
