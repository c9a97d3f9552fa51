CREATE TABLE event_plans (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  notes TEXT NOT NULL,
  template_id TEXT NOT NULL,
  template TEXT NOT NULL,
  settings TEXT NOT NULL,
  first_date TEXT NOT NULL,
  last_date TEXT,
  weekdays TEXT NOT NULL,
  time TEXT NOT NULL,
  is_stopped INTEGER NOT NULL
) STRICT;

-- A date of a plan, a tournament, or both. A tournament that was made directly has no plan and lends its id.
CREATE TABLE events (
  id TEXT PRIMARY KEY,
  plan_id TEXT REFERENCES event_plans (id),
  plan_date TEXT,
  tournament_id TEXT UNIQUE REFERENCES tournaments (id),
  changes TEXT NOT NULL,
  is_skipped INTEGER NOT NULL,
  is_dropped INTEGER NOT NULL,
  listing TEXT NOT NULL,
  starts_at_ms INTEGER,
  sequence INTEGER NOT NULL,
  revised_at_ms INTEGER NOT NULL,
  UNIQUE (plan_id, plan_date)
) STRICT;
CREATE INDEX events_by_start ON events (starts_at_ms);

CREATE TABLE reservations (
  turn INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  event_id TEXT NOT NULL REFERENCES events (id),
  player_id TEXT NOT NULL REFERENCES players (id),
  status TEXT NOT NULL,
  ended_by TEXT,
  has_waited INTEGER NOT NULL,
  asked_at_ms INTEGER NOT NULL,
  changed_at_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX reservations_by_event ON reservations (event_id);
CREATE INDEX reservations_by_player ON reservations (player_id);
CREATE INDEX reservations_by_status ON reservations (status, event_id);

CREATE TABLE house_rules (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  text TEXT NOT NULL
) STRICT;
