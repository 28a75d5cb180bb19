/** What a number rests on: the forum's text, a ruling on a gap in it, a house rule, or the moderator's word. */
export type Basis = 'forum' | 'ruling' | 'house' | 'moderator';

export type WorkingPart = string | { result: string } | { die: string; value: number };

/** One step of the arithmetic, such as "Attack: 18 + 11 Taijutsu Accuracy = 29". `die` is a die's address. */
export interface WorkingLine {
  label: string;
  parts: WorkingPart[];
  basis: Basis;
}

export function worked(label: string, basis: Basis, ...parts: WorkingPart[]): WorkingLine {
  return { label, basis, parts };
}

export function result(value: string | number): WorkingPart {
  return { result: String(value) };
}

const FIRMEST_FIRST: Basis[] = ['forum', 'ruling', 'house', 'moderator'];

/** A number is only as much the forum's as the least official thing in it. */
export function weakest(...bases: Basis[]): Basis {
  return bases.reduce((a, b) => (FIRMEST_FIRST.indexOf(b) > FIRMEST_FIRST.indexOf(a) ? b : a), 'forum');
}

export function workingText({ parts }: WorkingLine): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : 'die' in part ? part.value : part.result))
    .join('');
}
