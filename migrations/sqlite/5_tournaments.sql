-- Tournaments. As with a game, the events are the whole of one, and the rest are names and indexes.

-- `version` and `at` are those of its latest event. While it is `due`, the servers look after its heat.
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  version BIGINT NOT NULL,
  at BIGINT NOT NULL,
  host TEXT NOT NULL,
  due BOOLEAN NOT NULL,
  title TEXT
) WITHOUT ROWID;
CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE INDEX due_tournaments ON tournaments (id) WHERE due;

CREATE TABLE tournament_events (
  tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  version BIGINT NOT NULL,
  at BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (tournament, version)
) WITHOUT ROWID;

-- Who is in it now. Their names are in `names`, which its games share.
CREATE TABLE entrants (
  tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player TEXT NOT NULL,
  browser TEXT NOT NULL,
  PRIMARY KEY (tournament, player)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX entrants_by_browser ON entrants (browser);

ALTER TABLE games ADD COLUMN tournament TEXT REFERENCES tournaments ON DELETE CASCADE;
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;

DROP TRIGGER a_name_goes_with_its_last_game;
CREATE TRIGGER a_name_goes_with_its_last_game AFTER DELETE ON appearances BEGIN
  DELETE FROM names WHERE player = old.player AND NOT EXISTS (SELECT 1 FROM appearances WHERE player = old.player)
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = old.player);
END;

CREATE TRIGGER a_name_goes_with_its_entrant AFTER DELETE ON entrants BEGIN
  DELETE FROM names WHERE player = old.player;
END;

-- The sqlite3 shell enforces no foreign key.
CREATE TRIGGER a_tournament_goes_whole BEFORE DELETE ON tournaments BEGIN
  DELETE FROM games WHERE tournament = old.id;
  DELETE FROM entrants WHERE tournament = old.id;
  DELETE FROM tournament_events WHERE tournament = old.id;
  UPDATE erasures SET made = made + 1;
END;
