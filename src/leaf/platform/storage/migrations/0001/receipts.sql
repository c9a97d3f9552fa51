CREATE TABLE receipts (
  serial INTEGER PRIMARY KEY,
  number TEXT NOT NULL UNIQUE,
  action_id TEXT NOT NULL,
  tournament_id TEXT NOT NULL REFERENCES tournaments (id),
  player_id TEXT NOT NULL REFERENCES players (id),
  operator_id TEXT,
  at_ms INTEGER NOT NULL,
  content TEXT NOT NULL,
  subject_id TEXT NOT NULL,
  corrects TEXT REFERENCES receipts (number),
  was_printed INTEGER NOT NULL
) STRICT;
CREATE INDEX receipts_by_tournament ON receipts (tournament_id, serial);
CREATE INDEX receipts_by_player ON receipts (player_id, serial);
CREATE INDEX receipts_by_subject ON receipts (subject_id, serial);

CREATE TABLE printers (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  host TEXT NOT NULL,
  port INTEGER NOT NULL,
  paper_width_mm INTEGER NOT NULL,
  prints_every_sale INTEGER NOT NULL,
  prints_copy INTEGER NOT NULL,
  operator_id TEXT
) STRICT;
