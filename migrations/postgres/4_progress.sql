-- What each browser has earned, and the links that move it to another.

-- With no `earned`, the browser has just been forgotten: the row only keeps late requests out, for a few minutes.
CREATE TABLE progress (
  browser TEXT COLLATE "C" PRIMARY KEY,
  at BIGINT NOT NULL,
  earned TEXT
);
CREATE INDEX forgotten_browsers ON progress (at) WHERE earned IS NULL;

-- A browser has one link at a time. `link` is a hash, and `taker` the browser that has used it.
CREATE TABLE moves (
  browser TEXT COLLATE "C" PRIMARY KEY,
  link TEXT COLLATE "C" NOT NULL UNIQUE,
  expires BIGINT NOT NULL,
  taker TEXT COLLATE "C",
  done BOOLEAN NOT NULL
);
