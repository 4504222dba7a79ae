-- Tournaments. As with a game, the events are the whole of one, and the rest are names and indexes.

-- `version` and `at` are those of its latest event. While it is `due`, the servers look after its heat.
CREATE TABLE tournaments (
  id TEXT COLLATE "C" PRIMARY KEY,
  version BIGINT NOT NULL,
  at BIGINT NOT NULL,
  host TEXT COLLATE "C" NOT NULL,
  due BOOLEAN NOT NULL,
  title TEXT
);
CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE INDEX due_tournaments ON tournaments (id) WHERE due;

CREATE TABLE tournament_events (
  tournament TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  version BIGINT NOT NULL,
  at BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (tournament, version)
);

-- Who is in it now. Their names are in `names`, which its games share.
CREATE TABLE entrants (
  tournament TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player TEXT COLLATE "C" NOT NULL,
  browser TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX entrants_by_browser ON entrants (browser);

ALTER TABLE games ADD COLUMN tournament TEXT COLLATE "C" REFERENCES tournaments ON DELETE CASCADE;
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;

CREATE OR REPLACE FUNCTION drop_unneeded_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM 1 FROM names WHERE player = OLD.player FOR UPDATE;
  DELETE FROM names WHERE player = OLD.player AND NOT EXISTS (SELECT 1 FROM appearances WHERE player = OLD.player)
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = OLD.player);
  RETURN NULL;
END
$$;

CREATE FUNCTION drop_entrants_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM names WHERE player = OLD.player;
  RETURN NULL;
END
$$;

CREATE TRIGGER a_name_goes_with_its_entrant AFTER DELETE ON entrants
  FOR EACH ROW EXECUTE FUNCTION drop_entrants_name();
