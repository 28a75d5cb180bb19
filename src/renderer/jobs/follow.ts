import type { ClientResponse } from 'hono/client';
import type { JOB_HEADER, Progress } from '../../main/api/jobs.ts';
import { api, ApiError, unwrap } from '../api.ts';

/** Most jobs are over before the first asking, and so show no progress at all. */
const ASK_EVERY_MS = 200;

/** Makes a request that may be long. It passes `named` on to the client, as its options. */
export type Send<Value> = (named: {
  headers: Record<typeof JOB_HEADER, string>;
}) => Promise<ClientResponse<Value, number, 'json'>>;

/**
 * The request's answer, with its progress meanwhile. Cancelling does not drop the request: only the back end can say
 * whether it stopped in time, and then this throws an `AbortError`.
 */
export async function follow<Value>(
  send: Send<Value>,
  cancelled: AbortSignal,
  onProgress?: (progress: Progress<Value>) => void,
): Promise<Value> {
  const name = crypto.randomUUID();
  let isOver = false;
  async function ask(): Promise<void> {
    if (isOver) return;
    const asked = unwrap(api.jobs[':name'].$post({ param: { name }, json: { cancel: cancelled.aborted } }));
    // If the back end has gone, the request itself says so.
    const { progress } = await asked.catch(() => ({ progress: null }));
    if (!isOver) onProgress?.((progress as Progress<Value> | null) ?? { share: null, soFar: null });
  }
  async function keepAsking(): Promise<void> {
    while (!isOver) await new Promise((wake) => setTimeout(wake, ASK_EVERY_MS)).then(ask);
  }

  cancelled.throwIfAborted();
  cancelled.addEventListener('abort', () => void ask());
  void keepAsking();
  try {
    return await unwrap(send({ headers: { 'Hantei-Job': name } }));
  } catch (error) {
    if (error instanceof ApiError && error.code === 'cancelled')
      throw new DOMException(error.message, 'AbortError');
    throw error;
  } finally {
    isOver = true;
  }
}
