-- Links to Felt profiles that were ended here. Core is told of each, and no delivery brings one back.
CREATE TABLE ended_profile_links (link_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
