CREATE TABLE meta (
  key TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

CREATE TABLE journal (
  position INTEGER PRIMARY KEY,
  epoch TEXT NOT NULL,
  event_id TEXT NOT NULL,
  stream TEXT NOT NULL,
  type TEXT NOT NULL,
  schema_version INTEGER NOT NULL,
  command_id TEXT NOT NULL,
  operator_id TEXT,
  device_id TEXT,
  at_ms INTEGER NOT NULL,
  payload TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_stream ON journal (stream, position);
CREATE TRIGGER journal_no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TABLE journal_personal (
  position INTEGER PRIMARY KEY REFERENCES journal (position),
  subject_id TEXT,
  details TEXT NOT NULL
) STRICT;
CREATE INDEX journal_personal_by_subject ON journal_personal (subject_id);

CREATE TABLE saved_replies (
  operator_id TEXT NOT NULL,
  key TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  reply TEXT NOT NULL,
  UNIQUE (operator_id, key)
) STRICT;
