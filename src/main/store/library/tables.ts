const restamp = (event: string, row: string): string => `
CREATE TRIGGER restamp_on_${event} AFTER ${event} ON entries BEGIN
  UPDATE catalogs SET stamp = random() / 4096 WHERE forum_id = ${row}.forum_id;
END;`;

export const LIBRARY_TABLES = `
-- The stamp changes with every change to a forum's entries. It is random, so one that was rolled back never recurs.
CREATE TABLE catalogs (
  forum_id TEXT PRIMARY KEY REFERENCES forums ON DELETE CASCADE,
  stamp INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entries (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  id TEXT NOT NULL,
  json TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (forum_id, id)
) STRICT;
${restamp('insert', 'new')}
${restamp('update', 'new')}
${restamp('delete', 'old')}

CREATE TABLE rulebooks (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  json TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (forum_id, id)
) STRICT;

CREATE TABLE roster (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  id TEXT NOT NULL,
  json TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (forum_id, id)
) STRICT;
`;
