CREATE TABLE mesh_places (
  venue_id uuid PRIMARY KEY REFERENCES venues ON DELETE CASCADE,
  -- The first part of its names. It outlives a renaming and a revocation, so a printed address never leads elsewhere.
  slug text NOT NULL UNIQUE,
  -- In the name of all that is made for it. Null once withdrawn, and new if it returns, so no old machine comes back.
  tag text,
  port int NOT NULL,
  latest_display int NOT NULL DEFAULT 0,
  -- Peers that are to be removed.
  dismissed text[] NOT NULL DEFAULT '{}',
  domain text,
  is_verified boolean NOT NULL DEFAULT false,
  domain_check jsonb,
  -- The rest is as Core last saw it in Netbird.
  sighting jsonb,
  state text NOT NULL DEFAULT 'preparing',
  -- Tells whether the venue's delivery is out of date.
  told_hash text
);
-- Any venue may ask for a domain, so that none can block its owner by asking first.
CREATE UNIQUE INDEX mesh_places_by_domain ON mesh_places (domain) WHERE is_verified;
SELECT make_tenant_table('mesh_places');

-- Join codes that are still to be used. Their setup keys are stored nowhere.
CREATE TABLE mesh_codes (
  key_name text PRIMARY KEY,
  owner_id uuid,
  kind text NOT NULL,
  expires_at timestamptz NOT NULL
);
SELECT make_platform_table('mesh_codes');

-- What Core has made in Netbird.
CREATE TABLE mesh_things (
  key text PRIMARY KEY,
  -- Null from just before it is asked for until Netbird's answer.
  netbird_id text,
  -- Of what Core last wrote, which tells its own changes from drift.
  fingerprint text NOT NULL,
  title text NOT NULL,
  owner_id uuid
);
SELECT make_platform_table('mesh_things');

CREATE TABLE mesh_status (
  is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
  core_ports int[],
  tried_at timestamptz,
  fault text,
  report jsonb,
  progress jsonb,
  waiting text[] NOT NULL
);
SELECT make_platform_table('mesh_status');
