CREATE TABLE finishes (
  tournament_id TEXT PRIMARY KEY REFERENCES tournaments (id),
  at_ms INTEGER NOT NULL,
  chips INTEGER NOT NULL,
  big_blind INTEGER NOT NULL,
  ante INTEGER NOT NULL,
  bb_ante INTEGER NOT NULL,
  level_seconds INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  elapsed_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX finishes_by_time ON finishes (at_ms);

CREATE TABLE closing_time (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  time_of_day TEXT
) STRICT;
