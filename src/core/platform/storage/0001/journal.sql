-- Those that Core has heard of. Only a new one takes over; all but `venues.epoch` are fenced.
CREATE TABLE epochs (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  epoch text NOT NULL,
  -- The first position of its own that Core holds.
  first bigint,
  -- How far its box took the journal that counts. Null until its first batch, which may overrule that journal.
  committed bigint,
  last bigint,
  started_at_ms bigint,
  PRIMARY KEY (venue_id, epoch)
);
SELECT make_tenant_table('epochs');

-- Every event that a venue's boxes have sent. Those that are not superseded are one journal, from position 1 with no gap.
CREATE TABLE events (
  venue_id uuid NOT NULL,
  epoch text COLLATE "C" NOT NULL,
  position bigint NOT NULL,
  event_id text COLLATE "C" NOT NULL,
  stream text COLLATE "C" NOT NULL,
  type text NOT NULL,
  schema_version int NOT NULL,
  command_id text NOT NULL,
  operator_id text,
  device_id text,
  at_ms bigint NOT NULL,
  -- JSON, as text: jsonb would refuse some strings that a Leaf holds.
  payload text NOT NULL,
  is_parked boolean NOT NULL,
  is_superseded boolean NOT NULL,
  PRIMARY KEY (venue_id, event_id)
);
CREATE UNIQUE INDEX events_that_count ON events (venue_id, position) WHERE NOT is_superseded;
CREATE INDEX events_superseded ON events (venue_id, at_ms) WHERE is_superseded;
CREATE INDEX events_by_stream ON events (venue_id, stream, position);
CREATE INDEX events_parked ON events (venue_id) WHERE is_parked;
SELECT make_tenant_table('events');
REVOKE UPDATE, DELETE ON events FROM felt_venue, felt_platform;
GRANT UPDATE (is_parked, is_superseded) ON events TO felt_venue;

-- Finished tournaments, replayed from the events that count.
CREATE TABLE nights (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  tournament_id text NOT NULL,
  name text NOT NULL,
  at timestamptz NOT NULL,
  currency jsonb NOT NULL,
  field_size int NOT NULL,
  is_imported boolean NOT NULL,
  record text NOT NULL,
  PRIMARY KEY (venue_id, tournament_id)
);
SELECT make_tenant_table('nights');

CREATE TABLE night_results (
  venue_id uuid NOT NULL,
  tournament_id text NOT NULL,
  player_id text NOT NULL,
  place int,
  prize bigint NOT NULL,
  knockouts double precision NOT NULL,
  bounty_won bigint NOT NULL,
  entries int NOT NULL,
  rebuys int NOT NULL,
  add_ons int NOT NULL,
  spent bigint NOT NULL,
  side_prizes bigint NOT NULL,
  is_final_table boolean NOT NULL,
  PRIMARY KEY (venue_id, tournament_id, player_id),
  FOREIGN KEY (venue_id, tournament_id) REFERENCES nights ON DELETE CASCADE
);
CREATE INDEX night_results_by_player ON night_results (venue_id, player_id);
SELECT make_tenant_table('night_results');

-- Tournaments whose replay failed. They are tried again, as an upgrade may mend it.
CREATE TABLE failed_nights (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  tournament_id text NOT NULL,
  PRIMARY KEY (venue_id, tournament_id)
);
SELECT make_tenant_table('failed_nights');
