CREATE TABLE core_link (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  url TEXT NOT NULL,
  authority TEXT NOT NULL,
  venue_id TEXT NOT NULL,
  certificate TEXT NOT NULL,
  private_key TEXT NOT NULL,
  api_key TEXT NOT NULL,
  issued_at_ms INTEGER NOT NULL,
  expires_at TEXT NOT NULL
) STRICT;

-- How far each way has come with Core. Unlike the keys, it goes back with a restore, so what was delivered comes again.
CREATE TABLE core_cursors (
  venue_id TEXT PRIMARY KEY,
  name TEXT,
  core_url TEXT,
  committed INTEGER NOT NULL DEFAULT 0,
  delivered INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Those that were applied while an earlier one had to wait.
CREATE TABLE core_deliveries (
  venue_id TEXT NOT NULL,
  serial INTEGER NOT NULL,
  PRIMARY KEY (venue_id, serial)
) STRICT, WITHOUT ROWID;
