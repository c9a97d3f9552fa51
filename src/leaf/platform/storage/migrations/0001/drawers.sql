CREATE TABLE drawers (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  currency TEXT NOT NULL,
  owner_id TEXT NOT NULL REFERENCES operators (id),
  opened_at_ms INTEGER NOT NULL,
  closed_at_ms INTEGER
) STRICT;
CREATE INDEX drawers_by_close ON drawers (closed_at_ms);

CREATE TABLE drawer_lines (
  position INTEGER PRIMARY KEY REFERENCES journal (position),
  drawer_id TEXT NOT NULL REFERENCES drawers (id),
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount >= 0),
  expected INTEGER,
  owner_id TEXT NOT NULL REFERENCES operators (id),
  next_owner_id TEXT REFERENCES operators (id)
) STRICT;
CREATE INDEX drawer_lines_by_drawer ON drawer_lines (drawer_id, position);
CREATE TRIGGER drawer_lines_no_update BEFORE UPDATE ON drawer_lines BEGIN SELECT RAISE(ABORT, 'a count is never rewritten'); END;
CREATE TRIGGER drawer_lines_no_delete BEFORE DELETE ON drawer_lines BEGIN SELECT RAISE(ABORT, 'a count is never rewritten'); END;

CREATE TABLE season_withdrawals (
  position INTEGER PRIMARY KEY REFERENCES journal (position),
  id TEXT NOT NULL UNIQUE,
  currency TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount > 0),
  is_undone INTEGER NOT NULL
) STRICT;

CREATE INDEX journal_by_time ON journal (at_ms);
