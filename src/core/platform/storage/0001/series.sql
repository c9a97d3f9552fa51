-- Regional series. Every bytea here is sealed, and a leaderboard is never stored: it is made from `nights`.
CREATE TABLE series (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  organiser_id uuid REFERENCES people ON DELETE SET NULL,
  name text NOT NULL,
  description bytea NOT NULL,
  starts_on text NOT NULL,
  ends_on text NOT NULL,
  rules json NOT NULL,
  qualifying json NOT NULL,
  taken_down_for bytea,
  -- New with each change. With its venues' stamps, it tells a worker whether the leaderboard that it holds is current.
  stamp uuid NOT NULL DEFAULT gen_random_uuid(),
  created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX series_by_organiser ON series (organiser_id);
SELECT make_platform_table('series');

-- Those that are invited.
CREATE TABLE series_venues (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  series_id uuid NOT NULL REFERENCES series ON DELETE CASCADE,
  -- The venue's record for the series. Null until it answers.
  entry jsonb,
  stamp uuid NOT NULL DEFAULT gen_random_uuid(),
  PRIMARY KEY (venue_id, series_id)
);
CREATE INDEX series_venues_by_series ON series_venues (series_id);
SELECT make_tenant_table('series_venues');

CREATE TABLE series_exclusions (
  series_id uuid NOT NULL REFERENCES series ON DELETE CASCADE,
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  tournament_id text NOT NULL,
  PRIMARY KEY (series_id, venue_id, tournament_id)
);
SELECT make_tenant_table('series_exclusions');

CREATE TABLE series_declines (
  series_id uuid NOT NULL REFERENCES series ON DELETE CASCADE,
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  player_id text NOT NULL,
  PRIMARY KEY (series_id, venue_id, player_id)
);
SELECT make_tenant_table('series_declines');

-- Keeps an erased person's nights at several venues in one row, so that the table does not change.
CREATE TABLE series_erased (
  series_id uuid NOT NULL REFERENCES series ON DELETE CASCADE,
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  player_id text NOT NULL,
  row_id uuid NOT NULL,
  PRIMARY KEY (series_id, venue_id, player_id)
);
SELECT make_tenant_table('series_erased');

CREATE TABLE series_finals (
  series_id uuid PRIMARY KEY REFERENCES series ON DELETE CASCADE,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  host_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  date text NOT NULL,
  time text NOT NULL,
  -- The field as it was last sent, by ids alone.
  finalists json NOT NULL DEFAULT '[]',
  -- The stamps that it was sent for. One that has started, or is long past, rests and is not looked at.
  sent_for text NOT NULL DEFAULT '',
  is_resting boolean NOT NULL DEFAULT false
);
CREATE INDEX series_finals_awake ON series_finals (series_id) WHERE NOT is_resting;
CREATE INDEX series_finals_by_host ON series_finals (host_id);
SELECT make_platform_table('series_finals');

-- Whom a final has added to its host's directory. It outlives the series, so that an erasure still finds them.
CREATE TABLE finalist_copies (
  home_id uuid NOT NULL,
  home_player_id text NOT NULL,
  host_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  copy_id text NOT NULL,
  PRIMARY KEY (home_id, home_player_id, host_id, copy_id)
);
CREATE INDEX finalist_copies_by_host ON finalist_copies (host_id);
SELECT make_platform_table('finalist_copies');

-- Who is behind a player, and what they may be called, changes in many ways, and each must reach the leaderboards.
CREATE FUNCTION stamp_series_of_venue() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE series_venues SET stamp = gen_random_uuid() WHERE venue_id IN (OLD.venue_id, NEW.venue_id);
  RETURN NULL;
END $$;
CREATE TRIGGER stamp_series AFTER INSERT OR UPDATE OR DELETE ON profile_links
  FOR EACH ROW EXECUTE FUNCTION stamp_series_of_venue();
CREATE TRIGGER stamp_series AFTER INSERT ON erased_players FOR EACH ROW EXECUTE FUNCTION stamp_series_of_venue();
CREATE TRIGGER stamp_series AFTER UPDATE OF name ON venues FOR EACH ROW EXECUTE FUNCTION stamp_series_of_venue();

CREATE FUNCTION stamp_series_of_person() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE series_venues SET stamp = gen_random_uuid()
  WHERE venue_id IN (SELECT venue_id FROM profile_links WHERE person_id = NEW.id);
  RETURN NULL;
END $$;
CREATE TRIGGER stamp_series AFTER UPDATE OF profile, page_id ON people
  FOR EACH ROW EXECUTE FUNCTION stamp_series_of_person();
