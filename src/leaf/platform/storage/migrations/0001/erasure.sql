-- Tombstones. They outlive a restore, even of a backup that has never heard of the player, so there is no foreign key.
CREATE TABLE erasures (
  player_id TEXT PRIMARY KEY,
  at_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
