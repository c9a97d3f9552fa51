CREATE TABLE players (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  nickname TEXT,
  email TEXT,
  phone TEXT,
  notes TEXT,
  custom_fields TEXT NOT NULL,
  name_choice TEXT NOT NULL DEFAULT 'full',
  unmerged_choice TEXT,
  photo_id TEXT,
  card_code TEXT NOT NULL UNIQUE,
  barred TEXT,
  merged_into TEXT REFERENCES players (id),
  passport TEXT,
  is_listed INTEGER NOT NULL,
  is_erased INTEGER NOT NULL DEFAULT 0,
  visits INTEGER NOT NULL,
  created_at_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX players_by_regularity ON players (visits DESC, folded_name) WHERE is_listed AND merged_into IS NULL;
CREATE INDEX players_by_kept ON players (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX players_barred ON players (id) WHERE barred IS NOT NULL;

-- A row for each listed player, under their serial. Felt makes the terms; the tokenizer only splits at spaces.
CREATE VIRTUAL TABLE player_search USING fts5 (terms, tokenize = "ascii tokenchars '_'", detail = none, columnsize = 0);
-- Without it, an erased name would stay in the index's older segments.
INSERT INTO player_search (player_search, rank) VALUES ('secure-delete', 1);
CREATE VIRTUAL TABLE player_search_terms USING fts5vocab (player_search, row);

-- Pairs that look alike and are known to be two people.
CREATE TABLE namesakes (
  first_id TEXT NOT NULL REFERENCES players (id),
  second_id TEXT NOT NULL REFERENCES players (id),
  PRIMARY KEY (first_id, second_id),
  CHECK (first_id < second_id)
) STRICT, WITHOUT ROWID;
