import { z } from 'zod';
import { listEntries } from '../../store/library/entries.ts';
import { listRoster } from '../../store/library/roster.ts';
import { listRulebooks } from '../../store/library/rulebooks.ts';
import { saveEntry } from '../../store/library/save-entry.ts';
import { checked, reply, routes } from '../route.ts';

const entryChangeSchema = z.strictObject({ id: z.string().nullable(), version: z.int(), entry: z.unknown() });

export const libraryRoutes = routes()
  .get('/:forumId/entries', (c) => reply(listEntries(c.var.db, c.req.param('forumId'))))
  .post('/:forumId/entries', checked('json', entryChangeSchema), (c) =>
    reply(saveEntry(c.var.db, c.req.param('forumId'), c.req.valid('json'))),
  )
  .get('/:forumId/rulebooks', (c) => reply(listRulebooks(c.var.db, c.req.param('forumId'))))
  .get('/:forumId/roster', (c) => reply(listRoster(c.var.db, c.req.param('forumId'))));
