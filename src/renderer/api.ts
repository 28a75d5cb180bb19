import { hc, type ClientResponse } from 'hono/client';
import type { Api } from '../main/api/api.ts';
import type { Failure } from '../main/api/failures.ts';

export type { ListedSystem } from '../main/api/systems.ts';
export type { Copy } from '../main/store/battles/copies.ts';
export type { ListedBattle } from '../main/store/battles/list.ts';
export type { BattleView, RoundView } from '../main/store/battles/view.ts';
export type { Forum } from '../main/store/forums.ts';

export const api = hc<Api>('/api');

/** Its message is fit to show as it is. On a `conflict`, another window has newer work: load it. */
export class ApiError extends Error {
  readonly code: Failure['code'] | 'unreachable';

  constructor(code: ApiError['code'], message: string) {
    super(message);
    this.name = 'ApiError';
    this.code = code;
  }
}

/** The value that the back end answered with, or an `ApiError`. */
export async function unwrap<Value>(request: Promise<ClientResponse<Value, number, 'json'>>): Promise<Value> {
  const response = await request.catch(() => {
    throw new ApiError(
      'unreachable',
      'Hantei is not answering, so nothing was saved. Start it again and retry.',
    );
  });
  if (response.ok) return response.json();
  // A host turns a request away in plain text, before the back end sees it.
  if (!response.headers.get('Content-Type')?.includes('json'))
    throw new ApiError('unreachable', await response.text());
  const { code, message } = (await response.json()) as Failure;
  throw new ApiError(code, message);
}
