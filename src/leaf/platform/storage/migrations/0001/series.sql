-- Regional series. They hold no name: a finalist from elsewhere is a row of `players`.
CREATE TABLE series (
  id TEXT PRIMARY KEY,
  -- Core's. Null while the venue is withdrawn, so that a new invitation finds its answer and its marks.
  terms TEXT,
  answer TEXT,
  hosting TEXT
) STRICT;

-- For a plan, an event or a tournament that has no event. A night's own mark comes before its plan's.
CREATE TABLE series_marks (
  series_id TEXT NOT NULL REFERENCES series (id) ON DELETE CASCADE,
  target_id TEXT NOT NULL,
  is_marked INTEGER NOT NULL,
  PRIMARY KEY (series_id, target_id)
) STRICT, WITHOUT ROWID;
