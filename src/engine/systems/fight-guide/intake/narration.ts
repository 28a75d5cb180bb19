import type { ReadPart } from '../../../core/reading.ts';
import { plainText } from '../../../intake/plain-text.ts';
import { HEADINGS } from './vocabulary.ts';

const PHASE_HEADING = new RegExp(
  String.raw`^[^\p{L}]{0,40}(?:${[...HEADINGS.defending, ...HEADINGS.attacking].join('|')}) ?(?:[:】\]–—-]|$)`,
  'iu',
);
const FEWEST_WORDS_OF_A_STORY = 12;

/**
 * Players tell the story in paragraphs and then sum it up under the phases' headings. The story names the same
 * blows again, so it is set aside, and `text` has blanks in its place to keep every offset.
 */
export function withoutNarration(message: string): { text: string; narration: ReadPart[] } {
  const { lines } = plainText(message);
  const summary = lines.findIndex((line) => PHASE_HEADING.test(line.text.trim()));
  const story = lines
    .slice(0, Math.max(0, summary))
    .filter((line) => line.text.trim().split(/\s+/).length >= FEWEST_WORDS_OF_A_STORY);
  const letters = message.split('');
  for (const { offsets } of story) for (const offset of offsets) letters[offset] = ' ';
  return {
    text: letters.join(''),
    narration: story.map(({ offsets }) => ({
      from: offsets[0] ?? 0,
      to: (offsets.at(-1) ?? 0) + 1,
      status: 'chat',
    })),
  };
}
