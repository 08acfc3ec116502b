-- How often the bot itself failed to make the message. `attempts` counts these and Discord's failures together.
ALTER TABLE outbox ADD COLUMN compose_failures INTEGER NOT NULL DEFAULT 0;

-- What `seconds_down` was when the games last checked the deadlines that their channels show.
ALTER TABLE uptime ADD COLUMN checked_down INTEGER NOT NULL DEFAULT 0;
