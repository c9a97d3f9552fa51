CREATE TABLE room_tables (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  seats INTEGER NOT NULL,
  lent_to TEXT
) STRICT;
