-- Names, apart from the events, so that they can be erased. The program then takes them out of the stored events.

CREATE TABLE names (
  player TEXT COLLATE "C" PRIMARY KEY,
  name TEXT NOT NULL
);

-- The players whose names a game needs.
CREATE TABLE appearances (
  game TEXT COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  player TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY (game, player)
);
CREATE INDEX appearances_by_player ON appearances (player);

-- The lock makes two servers that delete a player's last two games take turns, so that the second sees none left.
CREATE FUNCTION drop_unneeded_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM 1 FROM names WHERE player = OLD.player FOR UPDATE;
  DELETE FROM names WHERE player = OLD.player AND NOT EXISTS (SELECT 1 FROM appearances WHERE player = OLD.player);
  RETURN NULL;
END
$$;
CREATE TRIGGER a_name_goes_with_its_last_game AFTER DELETE ON appearances
  FOR EACH ROW EXECUTE FUNCTION drop_unneeded_name();

-- A game that is taken out of a browser's list keeps its row, so that the browser can still be forgotten.
ALTER TABLE players ADD COLUMN listed BOOLEAN NOT NULL DEFAULT TRUE;
