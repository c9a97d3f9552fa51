CREATE TABLE history_imports (
  id TEXT PRIMARY KEY,
  at_ms INTEGER NOT NULL,
  operator_id TEXT,
  is_undone INTEGER NOT NULL,
  counts TEXT NOT NULL,
  items TEXT NOT NULL
) STRICT;

CREATE TABLE history_files (
  digest TEXT PRIMARY KEY,
  import_id TEXT NOT NULL REFERENCES history_imports (id),
  name TEXT NOT NULL,
  packed BLOB NOT NULL
) STRICT;

CREATE TABLE history_links (
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  id TEXT NOT NULL,
  import_id TEXT NOT NULL REFERENCES history_imports (id),
  is_made INTEGER NOT NULL,
  filled TEXT,
  digest TEXT,
  PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX history_links_by_id ON history_links (id);

CREATE TABLE imported_nights (
  tournament_id TEXT PRIMARY KEY REFERENCES tournaments (id),
  key TEXT NOT NULL UNIQUE,
  digest TEXT NOT NULL,
  import_id TEXT NOT NULL REFERENCES history_imports (id),
  file TEXT NOT NULL,
  file_digest TEXT NOT NULL,
  warnings TEXT NOT NULL,
  notes TEXT NOT NULL,
  log TEXT NOT NULL,
  replaced TEXT
) STRICT;
