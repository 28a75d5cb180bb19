import stringify from 'json-stringify-pretty-compact';
import { z } from 'zod';
import { makeProof } from '../../../engine/proof/make-proof.ts';
import { readProof } from '../../../engine/proof/proof.ts';
import { verify } from '../../../engine/proof/verify.ts';
import { jsonOfFile } from '../../reading/text.ts';
import { loadHead } from '../../store/battles/history.ts';
import { logOf } from '../../store/battles/log.ts';
import { chainTo, loadRound } from '../../store/battles/rounds.ts';
import { checked, reply, routes } from '../route.ts';

const checkSchema = z.strictObject({ fileName: z.string(), text: z.string(), postedHash: z.string() });

export const proofRoutes = routes()
  .get('/battles/:id', async (c) => {
    const { db, job } = c.var;
    const { id, tip } = loadHead(db, c.req.param('id'));
    const proof = await job.run(
      makeProof(chainTo(db, id, tip), (link) => ({
        sealed: loadRound(db, id, link.id),
        afterRoll: logOf(db, id, link.round).flatMap(({ note }) => note ?? []),
      })),
    );
    return reply({ title: proof.title, text: `${stringify(proof, { maxLength: 160 })}\n` });
  })
  .post('/check', checked('json', checkSchema), async (c) => {
    const { fileName, text, postedHash } = c.req.valid('json');
    return reply(await c.var.job.run(verify(readProof(jsonOfFile(text, fileName)), postedHash)));
  });
