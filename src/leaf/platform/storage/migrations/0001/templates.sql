-- The venue's own building blocks and templates. The built-in ones live in code.
CREATE TABLE library (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  content TEXT NOT NULL,
  created_at_ms INTEGER NOT NULL,
  updated_at_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX library_by_kind ON library (kind);
