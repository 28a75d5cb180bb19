import { HTTPException } from 'hono/http-exception';
import { Refusal, type RefusalCode } from '../../engine/core/refusal.ts';

/** The body of every response that is not a success. */
export interface Failure {
  code: RefusalCode | 'storage' | 'fault';
  message: string;
}

const STATUS: Record<Failure['code'], number> = {
  'bad-input': 400,
  'not-found': 404,
  conflict: 409,
  'over-limit': 413,
  fault: 500,
  storage: 503,
};

function failureOf(error: Error): Failure {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  if (error instanceof HTTPException) return { code: 'bad-input', message: error.message };
  console.error(error);
  return { code: 'fault', message: `Hantei ran into a fault of its own and changed nothing: ${error.message}` };
}

export function failureResponse(error: Error): Response {
  const failure = failureOf(error);
  return Response.json(failure, { status: STATUS[failure.code] });
}
