import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';

/** The checkout. It is looked for, since a bundled benchmark runs from another folder than its source. */
export const ROOT = dirname(findPackageJSON(import.meta.url)!);
