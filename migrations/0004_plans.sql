-- What gave an order in its player's place: 'standing' or 'plan'. It is no part of the step's hash.
ALTER TABLE steps ADD COLUMN origin TEXT;

-- Plans and notes are secret. Nothing that loads a game reads them.
CREATE TABLE plans (
    game        INTEGER NOT NULL,
    participant INTEGER NOT NULL,
    format      INTEGER NOT NULL, -- of `plan`
    plan        TEXT, -- NULL once it is over
    news        TEXT, -- why it stopped, or what it finished
    news_seen   INTEGER NOT NULL,
    PRIMARY KEY (game, participant),
    FOREIGN KEY (game, participant) REFERENCES participants ON DELETE CASCADE
) STRICT;

CREATE TABLE notes (
    game        INTEGER NOT NULL,
    participant INTEGER NOT NULL,
    text        TEXT    NOT NULL,
    PRIMARY KEY (game, participant),
    FOREIGN KEY (game, participant) REFERENCES participants ON DELETE CASCADE
) STRICT;

-- An onlooker may have one too, so it names a user and not a participant.
CREATE TABLE sandboxes (
    user    INTEGER NOT NULL,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    used_at INTEGER NOT NULL,
    format  INTEGER NOT NULL, -- of `sandbox`
    sandbox TEXT    NOT NULL,
    PRIMARY KEY (user, game)
) STRICT;

CREATE INDEX sandboxes_by_game ON sandboxes (game);
