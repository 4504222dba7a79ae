-- What serves a player who is away: push messages, and knowing when no server was up.

-- The one key that signs push messages.
CREATE TABLE push_key (
  id BIGINT PRIMARY KEY,
  secret TEXT NOT NULL
);

CREATE TABLE subscriptions (
  endpoint TEXT COLLATE "C" PRIMARY KEY,
  browser TEXT COLLATE "C" NOT NULL,
  details TEXT NOT NULL,
  at BIGINT NOT NULL
);
CREATE INDEX subscriptions_by_browser ON subscriptions (browser);

-- The latest turn of a game that a message was sent for, as a count of steps, so that no server sends a second.
CREATE TABLE announced_turns (
  game TEXT COLLATE "C" PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  steps BIGINT NOT NULL
);

-- The spans of time in which a server was up.
CREATE TABLE uptime (
  began BIGINT PRIMARY KEY,
  until BIGINT NOT NULL
);
