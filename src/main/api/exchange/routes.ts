import { z } from 'zod';
import type { BaseEntry } from '../../../engine/core/catalog.ts';
import { gridOf, listDocument } from '../../../engine/exchange/export.ts';
import { packOf } from '../../../engine/exchange/pack.ts';
import { readSheet } from '../../../engine/exchange/read-sheet.ts';
import { OUTCOMES } from '../../../engine/exchange/review.ts';
import type { ForumLibrary } from '../../../engine/library/library.ts';
import { matches, querySchema, type Query } from '../../../engine/library/search.ts';
import { writePost } from '../../../engine/post/write.ts';
import { getForum } from '../../store/forums.ts';
import { libraryOf } from '../../store/library/documents.ts';
import { rulesForSheet, sheetCheckSchema } from '../library/routes.ts';
import { checked, reply, routes } from '../route.ts';
import { csvOf } from './delimited.ts';
import {
  choicesSchema,
  closeImport,
  nextSlice,
  openImport,
  planOf,
  startPreview,
  storeImport,
} from './imports.ts';
import { previewRow } from './preview.ts';

const pageSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  from: z.int().min(0),
  count: z.int().min(1).max(500),
});

const pastedSheetSchema = sheetCheckSchema.omit({ sheet: true }).extend({ text: z.string() });

function entriesMatching(library: ForumLibrary, query: Query): BaseEntry[] {
  return matches(library, query).map(({ document }) => document.value);
}

export const exchangeRoutes = routes()
  .post(
    '/forums/:forumId/imports',
    checked('query', z.strictObject({ name: z.string().max(300) })),
    async (c) => {
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      return reply(await openImport(c.var.db, c.req.param('forumId'), c.req.valid('query').name, bytes));
    },
  )
  .post('/imports/:id/close', (c) => {
    closeImport(c.req.param('id'));
    return reply({});
  })
  .post('/imports/:id/runs', checked('json', choicesSchema), (c) =>
    reply(startPreview(c.var.db, c.req.param('id'), c.req.valid('json'))),
  )
  .post('/imports/:id/runs/:run/next', (c) => reply(nextSlice(c.req.param('id'), c.req.param('run'))))
  .post('/imports/:id/runs/:run/rows', checked('json', pageSchema), (c) => {
    const { outcome, from, count } = c.req.valid('json');
    const plan = planOf(c.req.param('id'), c.req.param('run'));
    const page = plan.rows.filter((row) => row.outcome === outcome).slice(from, from + count);
    return reply(page.map((row) => previewRow(plan, row)));
  })
  .post('/imports/:id/runs/:run/store', (c) => {
    storeImport(c.var.db, c.req.param('id'), c.req.param('run'));
    return reply({});
  })
  .post('/forums/:forumId/csv', checked('json', querySchema), (c) => {
    const library = libraryOf(c.var.db, c.req.param('forumId'));
    const entries = entriesMatching(library, c.req.valid('json'));
    return reply({ count: entries.length, text: csvOf(gridOf(library.system, entries)) });
  })
  .post('/forums/:forumId/list', checked('json', querySchema), (c) => {
    const { id, name, style } = getForum(c.var.db, c.req.param('forumId'));
    const library = libraryOf(c.var.db, id);
    const entries = entriesMatching(library, c.req.valid('json'));
    const parts = writePost(listDocument(library, `${name}: catalog`, entries), style);
    return reply({ count: entries.length, parts, markup: style.markup });
  })
  .get('/forums/:forumId/pack', (c) => {
    const { id, name } = getForum(c.var.db, c.req.param('forumId'));
    return reply(packOf(libraryOf(c.var.db, id), name));
  })
  .post('/forums/:forumId/sheet', checked('json', pastedSheetSchema), (c) => {
    const [forumId, { text, ...rules }] = [c.req.param('forumId'), c.req.valid('json')];
    const { system } = libraryOf(c.var.db, forumId);
    return reply(readSheet(system, rulesForSheet(c.var.db, forumId, { ...rules, sheet: null }), text));
  });
