CREATE TABLE screens (
  id TEXT PRIMARY KEY,
  key_hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  group_name TEXT NOT NULL,
  settings TEXT NOT NULL,
  override TEXT
) STRICT;

CREATE TABLE themes (
  id TEXT PRIMARY KEY,
  theme TEXT NOT NULL
) STRICT;

CREATE TABLE sponsors (
  id TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  image_id TEXT,
  views TEXT NOT NULL,
  shows_at_breaks INTEGER NOT NULL
) STRICT;
