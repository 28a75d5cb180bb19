export const FORUM_TABLES = `
CREATE TABLE forums (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  system TEXT NOT NULL,
  style TEXT NOT NULL,
  is_sample INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  binned_at INTEGER
) STRICT;

-- Which field each column of a forum's spreadsheets was last taken to be.
CREATE TABLE import_mappings (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  header TEXT NOT NULL,
  field TEXT NOT NULL,
  PRIMARY KEY (forum_id, header)
) STRICT;
`;
