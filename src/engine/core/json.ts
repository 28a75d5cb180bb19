import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { Refusal } from './refusal.ts';

/** Reads JSON in which comments and trailing commas are allowed. */
export function readJson(text: string, subject: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError)
      throw new Refusal(`${subject} is nested too deeply to read.`, 'over-limit');
    throw error;
  }
  const [first] = errors;
  if (!first) return value;
  const before = text.slice(0, first.offset).split('\n');
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const column = (before.at(-1)?.length ?? 0) + 1;
  throw new Refusal(`${subject}, line ${before.length}, column ${column}: this is not JSON (${cause}).`);
}
