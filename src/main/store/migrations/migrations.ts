import { BATTLE_TABLES } from './001-battles.ts';
import { FORUM_TABLES } from './001-forums.ts';
import { LIBRARY_TABLES } from './001-library.ts';

/** Migration N takes a database from `user_version` N − 1 to N. A released one never changes. */
export const MIGRATIONS: readonly string[] = [FORUM_TABLES + LIBRARY_TABLES + BATTLE_TABLES];
