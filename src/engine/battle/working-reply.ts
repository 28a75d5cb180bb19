import { THREAD, type Reader } from '../core/audience.ts';
import { eventsAbout, type Accounts } from '../core/view.ts';
import { lineBlock } from '../post/document.ts';
import { linesWithWorking } from '../post/documents.ts';
import type { PostStyle } from '../post/style.ts';
import { writePost } from '../post/write.ts';
import { Refusal } from '../core/refusal.ts';
import type { Post } from './posts.ts';

/** One action's working, as far as `reader` may know it. */
export function workingReply(accounts: Accounts, about: string, reader: Reader, style: PostStyle): Post {
  const lines = eventsAbout(accounts, about, reader).flatMap(linesWithWorking);
  if (lines.length === 0)
    throw new Refusal('This reader may know nothing of that action, so there is no working to send.');
  return {
    key: `working ${about} ${reader}`,
    to: reader === THREAD ? null : reader,
    parts: writePost(lines.map(lineBlock), style),
    caution: null,
    optional: true,
  };
}
