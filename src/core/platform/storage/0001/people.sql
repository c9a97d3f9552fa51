-- Felt profiles. Every bytea here is sealed.
CREATE TABLE people (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  handle_blind text NOT NULL UNIQUE,
  -- In the address of their public page.
  page_id text NOT NULL UNIQUE,
  profile bytea NOT NULL,
  password_hash bytea NOT NULL,
  recovery_blind text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
SELECT make_platform_table('people');

CREATE TABLE people_photos (
  person_id uuid PRIMARY KEY REFERENCES people ON DELETE CASCADE,
  bytes bytea NOT NULL
);
SELECT make_platform_table('people_photos');

-- Also for handles that nobody has.
CREATE TABLE password_guesses (
  handle_blind text PRIMARY KEY,
  count int NOT NULL,
  last_at timestamptz NOT NULL
);
SELECT make_platform_table('password_guesses');

CREATE TABLE profile_links (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  -- The record that they had claimed, whatever it is merged with.
  player_id text NOT NULL,
  person_id uuid NOT NULL REFERENCES people ON DELETE CASCADE,
  -- All that the venue knows the profile by, so that two venues cannot match their players.
  id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
  shares_contacts boolean NOT NULL DEFAULT false,
  linked_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (venue_id, player_id),
  UNIQUE (person_id, venue_id)
);
SELECT make_tenant_table('profile_links');

CREATE TABLE link_offers (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  player_id text NOT NULL,
  code_hash text NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (venue_id, player_id)
);
SELECT make_tenant_table('link_offers');

-- The venues' merged duplicates, read from their records, which SQL cannot look into.
CREATE TABLE player_merges (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  player_id text NOT NULL,
  kept_id text NOT NULL,
  PRIMARY KEY (venue_id, player_id)
);
CREATE INDEX player_merges_by_kept ON player_merges (venue_id, kept_id);
SELECT make_tenant_table('player_merges');

-- Whatever the venue sends of these later is blanked.
CREATE TABLE erased_players (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  player_id text NOT NULL,
  PRIMARY KEY (venue_id, player_id)
);
SELECT make_tenant_table('erased_players');

-- Who has a line in each season's record.
CREATE TABLE season_players (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  season_id text NOT NULL,
  player_ids text[] NOT NULL,
  PRIMARY KEY (venue_id, season_id)
);
SELECT make_tenant_table('season_players');
