import type { ReadPart } from '../../../core/reading.ts';

interface Aside {
  from: number;
  to: number;
  text: string;
}

/** A message with its free text blanked out, so that no word of that is taken for an order. Offsets are kept. */
export interface Masked {
  text: string;
  /** Each "Other: …" line, whose text is replaced by its index here. */
  others: Aside[];
  speeches: Aside[];
}

const OTHER =
  /(?<=^[ \t]{0,8}(?:\d{1,2}[.):][ \t]{0,4}|[-*•·][ \t]{0,4})?other:[ \t]{0,4})[^\s[][^\r\n[]*/gim;
const SPEECH = /(?<![=\w])["“][^\s"“”[\]][^"“”\r\n[\]]{0,500}["”]/g;
const FEWEST_SPOKEN_WORDS = 3;

export function mask(message: string, withSpeech: boolean): Masked {
  const [others, speeches]: [Aside[], Aside[]] = [[], []];
  const withoutOthers = message.replace(OTHER, (text: string, from: number) => {
    const index = String(others.length);
    if (index.length > text.length) return text;
    others.push({ from, to: from + text.trimEnd().length, text: text.trim() });
    return index.padEnd(text.length);
  });
  const text = withoutOthers.replace(SPEECH, (speech: string, from: number) => {
    if (!withSpeech || speech.split(/\s+/).length < FEWEST_SPOKEN_WORDS) return speech;
    speeches.push({ from, to: from + speech.length, text: speech });
    return ' '.repeat(speech.length);
  });
  return { text, others, speeches };
}

/** Gives the blanked text back to the parts: an "Other" line to its order, and speech to chat. */
export function unmask(parts: readonly ReadPart[], { text, others, speeches }: Masked): ReadPart[] {
  const covered = new Uint8Array(text.length);
  for (const { from, to } of parts) covered.fill(1, from, to);
  const ends = new Map(others.map(({ from, to }, index) => [from + String(index).length, to]));
  const chat = speeches
    .filter(({ from }) => !covered[from])
    .map(({ from, to }): ReadPart => ({ from, to, status: 'chat' }));
  return [...parts.map((part) => ({ ...part, to: ends.get(part.to) ?? part.to })), ...chat].sort(
    (a, b) => a.from - b.from,
  );
}
