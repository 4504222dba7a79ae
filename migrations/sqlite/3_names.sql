-- Names, apart from the events, so that they can be erased. The program then takes them out of the stored events.

CREATE TABLE names (
  player TEXT PRIMARY KEY,
  name TEXT NOT NULL
) WITHOUT ROWID;

-- The players whose names a game needs.
CREATE TABLE appearances (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  player TEXT NOT NULL,
  PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX appearances_by_player ON appearances (player);

CREATE TRIGGER a_name_goes_with_its_last_game AFTER DELETE ON appearances BEGIN
  DELETE FROM names WHERE player = old.player AND NOT EXISTS (SELECT 1 FROM appearances WHERE player = old.player);
END;

-- A game that is taken out of a browser's list keeps its row, so that the browser can still be forgotten.
ALTER TABLE players ADD COLUMN listed BOOLEAN NOT NULL DEFAULT TRUE;

-- The sqlite3 shell enforces no foreign key, so a game that was deleted there has left its other rows behind.
DELETE FROM events WHERE game NOT IN (SELECT id FROM games);
DELETE FROM players WHERE game NOT IN (SELECT id FROM games);
DELETE FROM bot_turns WHERE game NOT IN (SELECT id FROM games);
DELETE FROM announced_turns WHERE game NOT IN (SELECT id FROM games);

-- One row, about this file alone: how many erasures it has had, and after how many it was last swept of their traces.
CREATE TABLE erasures (
  made BIGINT NOT NULL,
  swept BIGINT NOT NULL,
  needs_rewrite BOOLEAN NOT NULL
);
INSERT INTO erasures SELECT 0, 0, EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM uptime);

CREATE TRIGGER a_game_goes_whole BEFORE DELETE ON games WHEN EXISTS (SELECT 1 FROM events WHERE game = old.id) BEGIN
  DELETE FROM events WHERE game = old.id;
  DELETE FROM players WHERE game = old.id;
  DELETE FROM appearances WHERE game = old.id;
  DELETE FROM bot_turns WHERE game = old.id;
  DELETE FROM announced_turns WHERE game = old.id;
  UPDATE erasures SET made = made + 1;
END;
CREATE TRIGGER a_name_is_erased AFTER DELETE ON names BEGIN UPDATE erasures SET made = made + 1; END;
CREATE TRIGGER a_name_is_changed AFTER UPDATE ON names BEGIN UPDATE erasures SET made = made + 1; END;
CREATE TRIGGER a_subscription_is_erased AFTER DELETE ON subscriptions BEGIN UPDATE erasures SET made = made + 1; END;
