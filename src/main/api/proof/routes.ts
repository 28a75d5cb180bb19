import stringify from 'json-stringify-pretty-compact';
import { z } from 'zod';
import { readJson } from '../../../engine/core/json.ts';
import { makeProof, type RoundOnRecord } from '../../../engine/proof/make-proof.ts';
import { readProof } from '../../../engine/proof/proof.ts';
import { verify } from '../../../engine/proof/verify.ts';
import { loadHead, type Head } from '../../store/battles/history.ts';
import { logOf } from '../../store/battles/log.ts';
import { chainTo, loadRound } from '../../store/battles/rounds.ts';
import type { Database } from '../../store/database.ts';
import { checked, reply, routes } from '../route.ts';

const checkSchema = z.strictObject({ fileName: z.string(), text: z.string(), postedHash: z.string() });

/** One at a time, since a long battle's sealed rounds are far larger than its proof. */
function* roundsOnRecord(db: Database, { id, tip }: Head): Generator<RoundOnRecord> {
  for (const link of chainTo(db, id, tip)) {
    yield {
      sealed: loadRound(db, id, link.id),
      afterRoll: logOf(db, id, link.round).flatMap(({ note }) => note ?? []),
    };
  }
}

export const proofRoutes = routes()
  .get('/battles/:id', (c) => {
    const proof = makeProof(roundsOnRecord(c.var.db, loadHead(c.var.db, c.req.param('id'))));
    return reply({ title: proof.title, text: `${stringify(proof, { maxLength: 160 })}\n` });
  })
  .post('/check', checked('json', checkSchema), (c) => {
    const { fileName, text, postedHash } = c.req.valid('json');
    return reply(verify(readProof(readJson(text, fileName)), postedHash));
  });
