CREATE TABLE venue (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  currency TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  locale TEXT NOT NULL,
  cash_unit INTEGER NOT NULL,
  counts_blind INTEGER NOT NULL,
  is_set_up INTEGER NOT NULL
) STRICT;

CREATE TABLE operators (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  role TEXT NOT NULL,
  pin_hash TEXT,
  passphrase_hash TEXT,
  account TEXT UNIQUE,
  is_disabled INTEGER NOT NULL
) STRICT;

CREATE TABLE devices (
  id TEXT NOT NULL,
  operator_id TEXT NOT NULL REFERENCES operators (id),
  name TEXT NOT NULL,
  is_trusted INTEGER NOT NULL,
  PRIMARY KEY (id, operator_id)
) STRICT;

CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  operator_id TEXT NOT NULL REFERENCES operators (id),
  device_id TEXT NOT NULL,
  expires_at_ms INTEGER NOT NULL,
  is_signed_on INTEGER NOT NULL
) STRICT;

CREATE TABLE sign_on (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL,
  issuer TEXT NOT NULL,
  client_id TEXT NOT NULL,
  client_secret TEXT,
  groups_claim TEXT NOT NULL,
  group_roles TEXT NOT NULL,
  needs_second_factor INTEGER NOT NULL
) STRICT;

CREATE TABLE api_tokens (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  role TEXT NOT NULL,
  site TEXT,
  secret_hash TEXT NOT NULL UNIQUE,
  ending TEXT NOT NULL,
  issuer_id TEXT NOT NULL REFERENCES operators (id),
  issued_at_ms INTEGER NOT NULL,
  expires_at_ms INTEGER,
  last_used_at_ms INTEGER,
  revoked_at_ms INTEGER
) STRICT;
