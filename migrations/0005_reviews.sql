CREATE TABLE reviews (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at     INTEGER, -- NULL once it has been worked out, or has failed
    is_wanted  INTEGER NOT NULL, -- somebody has asked for it, so it goes first
    closes_log INTEGER NOT NULL,
    format     INTEGER NOT NULL, -- of `review`
    review     BLOB -- Zstandard, of JSON
) STRICT;

CREATE INDEX reviews_to_do ON reviews (is_wanted DESC, due_at) WHERE due_at IS NOT NULL;

-- The message of the log that begins with a step, for a review to link to.
CREATE TABLE log_messages (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (game, step)
) STRICT, WITHOUT ROWID;
