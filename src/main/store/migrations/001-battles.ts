export const BATTLE_TABLES = `
CREATE TABLE battles (
  id TEXT PRIMARY KEY,
  forum_id TEXT NOT NULL REFERENCES forums ON DELETE CASCADE,
  -- Only says which of the forum's rulebooks to compare the pinned one with, so it may outlive it.
  rulebook_id TEXT,
  -- The position of the step that the battle stands at. Undo and redo move it.
  cursor INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 1,
  -- What the battle list shows, so that listing runs no engine.
  summary TEXT NOT NULL,
  hours_per_round REAL NOT NULL DEFAULT 48,
  changed_at INTEGER NOT NULL,
  binned_at INTEGER
) STRICT;
CREATE INDEX battles_by_forum ON battles (forum_id);

-- The large parts of a battle, stored once however many steps and rounds share them.
CREATE TABLE pieces (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  hash TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (battle_id, hash)
) STRICT;

-- Each round names the one before it. A correction starts a new branch, and the old one stays.
CREATE TABLE sealed_rounds (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  id INTEGER NOT NULL,
  previous INTEGER,
  -- The sealed round that this one corrects.
  revises INTEGER,
  round INTEGER NOT NULL,
  name TEXT NOT NULL,
  sealed_at INTEGER NOT NULL,
  battle TEXT NOT NULL,
  result BLOB NOT NULL,
  PRIMARY KEY (battle_id, id)
) STRICT;
CREATE INDEX sealed_round_links ON sealed_rounds (battle_id, id, previous, revises, round, name, sealed_at);
CREATE TRIGGER sealed_rounds_stay BEFORE UPDATE ON sealed_rounds
BEGIN SELECT RAISE(ABORT, 'A sealed round is never rewritten.'); END;

CREATE TABLE steps (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  position INTEGER NOT NULL,
  label TEXT NOT NULL,
  battle TEXT NOT NULL,
  -- The last sealed round, as of this step.
  tip INTEGER,
  -- During a correction, the position of the step that it began from.
  reopened_from INTEGER,
  -- On the step that accepts a correction, its record.
  correction TEXT,
  PRIMARY KEY (battle_id, position),
  FOREIGN KEY (battle_id, tip) REFERENCES sealed_rounds (battle_id, id)
) STRICT;
CREATE INDEX steps_by_tip ON steps (battle_id, tip);

-- Undo reaches none of the tables below.

CREATE TABLE first_rolls (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  round INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (battle_id, round)
) STRICT;

CREATE TABLE log (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  round INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  note TEXT,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX log_by_round ON log (battle_id, round);

CREATE TABLE copies (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  round INTEGER NOT NULL,
  key TEXT NOT NULL,
  part INTEGER NOT NULL,
  text TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX copies_by_round ON copies (battle_id, round);

CREATE TABLE deadlines (
  battle_id TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
  round INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (battle_id, round)
) STRICT;
`;
