import type { MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { createJob, JOB_HEADER, type Job } from './jobs.ts';
import { checked, reply, routes, type ApiEnv } from './route.ts';

const running = new Map<string, Job>();

/** Gives each request its job. One that has a name can be asked after, and stops if its window closes. */
export const withJob: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const job = createJob(c.var.folder);
  c.set('job', job);
  const name = c.req.header(JOB_HEADER);
  if (name === undefined) return next();
  running.set(name, job);
  c.req.raw.signal.addEventListener('abort', () => job.cancel());
  await next().finally(() => running.delete(name));
};

/** Null for a job that is over, or that has not begun because its file is still on the way. */
export const jobRoutes = routes().post(
  '/:name',
  checked('json', z.strictObject({ cancel: z.boolean() })),
  (c) => {
    const job = running.get(c.req.param('name'));
    if (c.req.valid('json').cancel) job?.cancel();
    return reply({ progress: job?.progress() ?? null });
  },
);
