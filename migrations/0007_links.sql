-- The private links to the board in a browser.
CREATE TABLE links (
    hash       BLOB    NOT NULL PRIMARY KEY, -- the SHA-256 of its secret
    front      TEXT    NOT NULL,
    user       INTEGER NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE, -- NULL opens all the games of `privateer play --web`
    seats      INTEGER NOT NULL, -- those that the user held, as bits
    expires_at INTEGER NOT NULL
) STRICT;

CREATE INDEX links_by_user ON links (user, game);
CREATE INDEX links_by_game ON links (game);
