CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  stage TEXT NOT NULL,
  imported_state TEXT,
  currency TEXT NOT NULL,
  created_position INTEGER NOT NULL UNIQUE,
  created_at_ms INTEGER NOT NULL,
  started_at_ms INTEGER,
  finished_at_ms INTEGER,
  entries INTEGER NOT NULL,
  prize_pool INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_date ON tournaments (created_at_ms, created_position);
CREATE INDEX tournaments_by_finish ON tournaments (finished_at_ms);

CREATE TABLE results (
  tournament_id TEXT NOT NULL REFERENCES tournaments (id),
  player_id TEXT NOT NULL REFERENCES players (id),
  entry_id TEXT NOT NULL,
  place INTEGER,
  prize INTEGER NOT NULL,
  knockouts REAL NOT NULL,
  bounty_won INTEGER NOT NULL,
  points INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  rebuys INTEGER NOT NULL,
  add_ons INTEGER NOT NULL,
  spent INTEGER NOT NULL,
  side_prizes INTEGER NOT NULL,
  field_size INTEGER NOT NULL,
  is_final_table INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
) STRICT;
CREATE INDEX results_by_player ON results (player_id);

CREATE TABLE ledger (
  position INTEGER NOT NULL REFERENCES journal (position),
  tournament_id TEXT NOT NULL REFERENCES tournaments (id),
  currency TEXT NOT NULL,
  from_account TEXT NOT NULL,
  to_account TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount > 0)
) STRICT;
CREATE INDEX ledger_by_tournament ON ledger (tournament_id, position);
CREATE INDEX ledger_by_position ON ledger (position);
CREATE INDEX ledger_by_source ON ledger (from_account);
CREATE INDEX ledger_by_destination ON ledger (to_account);

CREATE TABLE tickets (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  won_in TEXT NOT NULL REFERENCES tournaments (id),
  player_id TEXT NOT NULL REFERENCES players (id),
  value INTEGER NOT NULL,
  target TEXT NOT NULL,
  issued_at_ms INTEGER NOT NULL,
  status TEXT NOT NULL,
  used_in TEXT REFERENCES tournaments (id)
) STRICT;
CREATE INDEX tickets_by_player ON tickets (player_id);
CREATE INDEX tickets_by_status ON tickets (status);
