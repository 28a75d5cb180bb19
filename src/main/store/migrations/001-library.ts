export const LIBRARY_TABLES = `
CREATE TABLE libraries (
  forum_id TEXT PRIMARY KEY REFERENCES forums ON DELETE CASCADE,
  -- Changes with every change to a document. It is random, so one that was rolled back never recurs.
  stamp TEXT NOT NULL,
  -- The position of the last step that is done. Undo and redo move it.
  cursor INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Catalog entries, rulebooks and the roster's characters.
CREATE TABLE library_documents (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  id TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (forum_id, id)
) STRICT;

CREATE TABLE library_steps (
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  position INTEGER NOT NULL,
  label TEXT NOT NULL,
  -- The run of typing that made the step. More of the same run joins it.
  gesture TEXT,
  at INTEGER NOT NULL,
  PRIMARY KEY (forum_id, position)
) STRICT;

-- What a step did to each document. NULL is a document that is not there.
CREATE TABLE library_changes (
  forum_id TEXT NOT NULL,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  before TEXT,
  after TEXT,
  PRIMARY KEY (forum_id, position, id),
  FOREIGN KEY (forum_id, position) REFERENCES library_steps ON DELETE CASCADE
) STRICT;
CREATE INDEX library_changes_by_document ON library_changes (forum_id, id, position);
`;
