CREATE TABLE venues (
  venue_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  name text NOT NULL,
  -- As it is searched for and sorted.
  folded_name text COLLATE "C" NOT NULL DEFAULT '',
  created_at timestamptz NOT NULL DEFAULT now(),
  -- The id that its own data has. A code never joins other data to this venue's journal.
  leaf_id text,
  -- The one writer whose events count.
  epoch text,
  last_seen_at timestamptz,
  report jsonb,
  records_position bigint,
  latest_delivery bigint NOT NULL DEFAULT 0
);
CREATE INDEX venues_by_name ON venues (folded_name, venue_id);
SELECT make_tenant_table('venues');

CREATE TABLE enrolment_codes (
  venue_id uuid PRIMARY KEY REFERENCES venues ON DELETE CASCADE,
  secret_hash text NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  -- Whoever used it may do so again until their keys have been used, in case the answer was lost.
  used_by_key text
);
SELECT make_tenant_table('enrolment_codes');

CREATE TABLE venue_keys (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  fingerprint text NOT NULL,
  api_key_hash text NOT NULL UNIQUE,
  ending text NOT NULL,
  broker_signer text NOT NULL,
  broker_jwt bytea NOT NULL,
  issued_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  rotate_at timestamptz NOT NULL,
  expires_at timestamptz NOT NULL,
  last_used_at timestamptz,
  revoked_at timestamptz
);
CREATE INDEX venue_keys_by_venue ON venue_keys (venue_id, issued_at);
SELECT make_tenant_table('venue_keys');

CREATE TABLE broker_accounts (
  venue_id uuid PRIMARY KEY REFERENCES venues ON DELETE CASCADE,
  public_key text NOT NULL,
  jwt text,
  is_pushed boolean NOT NULL DEFAULT true
);
CREATE INDEX broker_accounts_unpushed ON broker_accounts (venue_id) WHERE NOT is_pushed;
SELECT make_tenant_table('broker_accounts');
