-- A player with no row has the PIN of serial 0, unclaimed.
CREATE TABLE player_claims (
  player_id TEXT PRIMARY KEY REFERENCES players (id),
  serial INTEGER NOT NULL,
  is_claimed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE player_phones (
  token_hash TEXT NOT NULL UNIQUE,
  player_id TEXT NOT NULL REFERENCES players (id),
  nudge_key TEXT NOT NULL UNIQUE,
  expires_at_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX player_phones_by_player ON player_phones (player_id);

CREATE TABLE claim_failures_by_name (
  name_key TEXT NOT NULL UNIQUE,
  failures INTEGER NOT NULL,
  failed_at_ms INTEGER NOT NULL,
  forgiven_at_ms INTEGER
) STRICT;

CREATE TABLE claim_failures_lately (
  address_key TEXT NOT NULL,
  is_outside INTEGER NOT NULL,
  at_ms INTEGER NOT NULL
) STRICT;
