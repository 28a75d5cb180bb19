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
`;
