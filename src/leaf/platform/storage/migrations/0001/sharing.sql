-- The venue's own things that go up to Core.
CREATE TABLE shared_offers (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL
) STRICT;

-- What other venues share with this one, as it was last delivered.
CREATE TABLE shared_copies (
  key TEXT PRIMARY KEY,
  shared TEXT NOT NULL,
  -- The ids of all that was made of it here, the thing itself first. Empty if it was not taken in.
  part_ids TEXT NOT NULL
) STRICT;

-- Each template, block, league, season, theme and sponsor that came from another venue, by its id here.
CREATE TABLE shared_items (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  source_id TEXT NOT NULL,
  source_item_id TEXT NOT NULL,
  source_name TEXT NOT NULL,
  -- Null while it is shared. Then, a digest of how it was when it became the venue's own.
  released_as TEXT,
  UNIQUE (source_id, kind, source_item_id)
) STRICT;
