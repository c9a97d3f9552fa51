CREATE TABLE epochs (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  epoch text NOT NULL,
  -- Its events count up to here. Null for the epoch that is being written.
  counts_until bigint,
  -- How much Core holds of the journal of the box that writes this epoch. Null until that box says hello.
  committed bigint,
  PRIMARY KEY (venue_id, epoch)
);
SELECT make_tenant_table('epochs');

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
  PRIMARY KEY (venue_id, epoch, position),
  UNIQUE (venue_id, event_id)
);
CREATE INDEX events_by_stream ON events (venue_id, stream, position);
CREATE INDEX events_parked ON events (venue_id) WHERE is_parked;
SELECT make_tenant_table('events');
REVOKE UPDATE, DELETE ON events FROM felt_venue, felt_platform;
GRANT UPDATE (is_parked) ON events TO felt_venue;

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
