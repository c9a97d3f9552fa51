-- What a list needs of the records of the kind offer, which are sealed.
CREATE TABLE offers (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  id text NOT NULL,
  kind text NOT NULL,
  name text NOT NULL,
  folded_name text COLLATE "C" NOT NULL,
  currency text,
  version text NOT NULL,
  changed_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (venue_id, id)
);
SELECT make_tenant_table('offers');

-- venue_id is the one that gets it. A row outlives its offer, which a restore may take away for a while.
CREATE TABLE offer_recipients (
  venue_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  source_id uuid NOT NULL REFERENCES venues ON DELETE CASCADE,
  offer_id text NOT NULL,
  PRIMARY KEY (venue_id, source_id, offer_id)
);
CREATE INDEX offer_recipients_by_offer ON offer_recipients (source_id, offer_id);
SELECT make_tenant_table('offer_recipients');
