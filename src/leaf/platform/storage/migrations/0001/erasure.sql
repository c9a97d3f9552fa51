-- Tombstones. They outlive a restore, even of a backup that has never heard of the player, so there is no foreign key.
CREATE TABLE erasures (
  player_id TEXT PRIMARY KEY,
  at_ms INTEGER NOT NULL,
  stage TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Short hashes of erased names, tied to no player, by which an import knows them.
CREATE TABLE erased_names (
  mark TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- What the kept import files have yet to be searched for. Each row goes once they have been.
CREATE TABLE erasure_searches (
  traces TEXT NOT NULL
) STRICT;

CREATE TABLE erasure_requests (
  player_id TEXT PRIMARY KEY REFERENCES players (id),
  at_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
