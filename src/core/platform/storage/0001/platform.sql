-- A table with a venue_id. A venue reaches only its own rows, and with no venue set, none.
CREATE FUNCTION make_tenant_table(name regclass) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
  EXECUTE format($policy$
    CREATE POLICY own_rows ON %s TO felt_venue
    USING (venue_id = nullif(current_setting('felt.venue_id', true), '')::uuid)
  $policy$, name);
  EXECUTE format('CREATE POLICY all_rows ON %s TO felt_platform USING (true)', name);
  EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO felt_venue, felt_platform', name);
END $$;

-- A table that is no venue's, and that no venue reaches.
CREATE FUNCTION make_platform_table(name regclass) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO felt_platform', name);
END $$;

CREATE TABLE data_format (number int NOT NULL);
INSERT INTO data_format VALUES (0);
GRANT SELECT ON data_format TO felt_platform;

-- Tells the keys that this database's values are sealed with from any others.
CREATE TABLE key_mark (
  is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
  mark text NOT NULL
);
SELECT make_platform_table('key_mark');

CREATE TABLE sessions (
  token_hash text PRIMARY KEY,
  purpose text NOT NULL,
  subject_id uuid NOT NULL,
  expires_at timestamptz NOT NULL
);
CREATE INDEX sessions_by_subject ON sessions (subject_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
SELECT make_platform_table('sessions');

CREATE TABLE admins (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  name text NOT NULL,
  -- A hash of who they are at the provider. Null for one who signs in by link, and is known by name.
  account text UNIQUE
);
CREATE UNIQUE INDEX admins_by_name ON admins (name) WHERE account IS NULL;
SELECT make_platform_table('admins');
