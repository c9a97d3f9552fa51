-- Every bytea here is sealed.
CREATE TABLE records (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  kind text NOT NULL,
  id text NOT NULL,
  value bytea NOT NULL,
  media_ids text[] NOT NULL,
  -- While a venue sends everything again: it is deleted unless it comes.
  is_stale boolean NOT NULL DEFAULT false,
  PRIMARY KEY (venue_id, kind, id)
);
CREATE INDEX records_stale ON records (venue_id) WHERE is_stale;
CREATE INDEX records_with_media ON records (venue_id) WHERE media_ids <> '{}';
SELECT make_tenant_table('records');

-- What Core could not read. It asks again once it is of another version.
CREATE TABLE refused_records (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  kind text NOT NULL,
  id text NOT NULL,
  core_version text NOT NULL,
  PRIMARY KEY (venue_id, kind, id)
);
SELECT make_tenant_table('refused_records');

CREATE TABLE record_media (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  id text NOT NULL,
  bytes bytea NOT NULL,
  PRIMARY KEY (venue_id, id)
);
SELECT make_tenant_table('record_media');

CREATE TABLE deliveries (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  kind text NOT NULL,
  key text NOT NULL,
  serial bigint NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (venue_id, kind, key),
  UNIQUE (venue_id, serial)
);
SELECT make_tenant_table('deliveries');

CREATE TABLE delivery_media (
  venue_id uuid NOT NULL,
  kind text NOT NULL,
  key text NOT NULL,
  id text NOT NULL,
  bytes bytea NOT NULL,
  PRIMARY KEY (venue_id, kind, key, id),
  FOREIGN KEY (venue_id, kind, key) REFERENCES deliveries ON DELETE CASCADE
);
SELECT make_tenant_table('delivery_media');
