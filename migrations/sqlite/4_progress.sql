-- What each browser has earned, and the links that move it to another.

-- With no `earned`, the browser has just been forgotten: the row only keeps late requests out, for a few minutes.
CREATE TABLE progress (
  browser TEXT PRIMARY KEY,
  at BIGINT NOT NULL,
  earned TEXT
);
CREATE INDEX forgotten_browsers ON progress (at) WHERE earned IS NULL;

-- A browser has one link at a time. `link` is a hash, and `taker` the browser that has used it.
CREATE TABLE moves (
  browser TEXT PRIMARY KEY,
  link TEXT NOT NULL UNIQUE,
  expires BIGINT NOT NULL,
  taker TEXT,
  done BOOLEAN NOT NULL
);

CREATE TRIGGER progress_is_erased AFTER UPDATE ON progress WHEN old.earned IS NOT NULL AND new.earned IS NULL BEGIN
  UPDATE erasures SET made = made + 1;
END;
CREATE TRIGGER progress_is_deleted AFTER DELETE ON progress BEGIN UPDATE erasures SET made = made + 1; END;
