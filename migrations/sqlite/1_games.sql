-- A released migration never changes, not even its comments: each database keeps its checksum.

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  created BIGINT NOT NULL
) WITHOUT ROWID;

-- Only ever appended to. The key decides races: a version can be written once.
CREATE TABLE events (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  version BIGINT NOT NULL,
  at BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game, version)
) WITHOUT ROWID;

-- Which games a browser has a seat in, or has lost one in.
CREATE TABLE players (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  browser TEXT NOT NULL,
  PRIMARY KEY (game, browser)
) WITHOUT ROWID;
CREATE INDEX players_by_browser ON players (browser);

-- The games that wait for a bot, so that any server can carry on with them.
CREATE TABLE bot_turns (
  game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  version BIGINT NOT NULL,
  alone BOOLEAN NOT NULL,
  since BIGINT NOT NULL
) WITHOUT ROWID;
