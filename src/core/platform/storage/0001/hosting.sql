-- One row for each running `felt core host`.
CREATE TABLE hosts (
  id uuid PRIMARY KEY,
  -- Its folder of venues. Only a host with the same one can take a venue over.
  store text NOT NULL,
  -- Where workers and other hosts call it.
  url text NOT NULL,
  -- How people reach its venues, such as https://*.venues.example.com.
  pattern text NOT NULL,
  name text NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now(),
  lease_ends_at timestamptz NOT NULL,
  report jsonb NOT NULL
);
SELECT make_platform_table('hosts');

CREATE TABLE hosted_venues (
  venue_id uuid PRIMARY KEY REFERENCES venues,
  host_name text NOT NULL UNIQUE,
  url text NOT NULL,
  store text NOT NULL,
  owner uuid,
  -- Rises with each new owner.
  fence bigint NOT NULL DEFAULT 1,
  -- It is to get new keys and make its journal the one that counts.
  must_join boolean NOT NULL DEFAULT true,
  ending text CHECK (ending IN ('moved', 'closed', 'deleted')),
  ended_at timestamptz,
  -- The rest is as its owner last said.
  state text NOT NULL DEFAULT 'resting',
  fault text,
  epoch text,
  fetched bigint NOT NULL DEFAULT 0,
  wake_at timestamptz
);
CREATE INDEX hosted_venues_by_owner ON hosted_venues (owner);
SELECT make_tenant_table('hosted_venues');
