CREATE TABLE admin_actions (
  id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
  at timestamptz NOT NULL DEFAULT now(),
  admin_name text NOT NULL,
  what text NOT NULL,
  -- The venue or whatever else it was about, which it outlives.
  subject_id uuid
);
CREATE INDEX admin_actions_by_subject ON admin_actions (subject_id, id);
SELECT make_platform_table('admin_actions');
REVOKE UPDATE, DELETE ON admin_actions FROM felt_platform;
