CREATE TABLE leagues (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  is_public INTEGER NOT NULL,
  newcomers TEXT NOT NULL
) STRICT;

CREATE TABLE league_roles (
  league_id TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id),
  role TEXT NOT NULL,
  PRIMARY KEY (league_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id),
  name TEXT NOT NULL,
  starts_on TEXT NOT NULL,
  ends_on TEXT,
  rules TEXT NOT NULL,
  currency TEXT NOT NULL,
  archived_guests TEXT
) STRICT;
CREATE INDEX seasons_by_league ON seasons (league_id);

CREATE TABLE season_nights (
  season_id TEXT NOT NULL REFERENCES seasons (id),
  tournament_id TEXT NOT NULL REFERENCES tournaments (id),
  at_ms INTEGER NOT NULL,
  date TEXT NOT NULL,
  formula TEXT,
  weight REAL NOT NULL,
  status TEXT NOT NULL,
  problem TEXT,
  lines TEXT NOT NULL,
  scores TEXT NOT NULL,
  PRIMARY KEY (season_id, tournament_id)
) STRICT;
CREATE INDEX season_nights_by_tournament ON season_nights (tournament_id);

CREATE TABLE season_night_marks (
  season_id TEXT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
  tournament_id TEXT NOT NULL,
  mark TEXT NOT NULL,
  PRIMARY KEY (season_id, tournament_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE season_adjustments (
  id TEXT PRIMARY KEY,
  season_id TEXT NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id),
  tournament_id TEXT,
  points INTEGER NOT NULL,
  reason TEXT NOT NULL,
  at_ms INTEGER NOT NULL,
  operator_id TEXT
) STRICT;
CREATE INDEX season_adjustments_by_season ON season_adjustments (season_id);
