import { expect, test } from 'vitest';
import { workOut } from '../../../src/engine/battle/outcome.ts';
import { playScript } from '../../../src/engine/battle/play-script.ts';
import { openScript } from '../../../src/engine/battle/script.ts';
import { threadView } from '../../../src/engine/core/view.ts';
import { defaultStyle } from '../../../src/main/store/forums.ts';
import { lineText } from '../../../src/engine/post/write.ts';
import { SYSTEMS } from '../../../src/engine/systems/registry.ts';

test.each(SYSTEMS)("each public event of the $name sample is in the thread's post once", ({ id, sample }) => {
  const { rounds } = playScript(openScript(sample, 'seed'), { ...defaultStyle(id), markup: 'text' });
  let told = 0;
  for (const { battle, screen } of rounds) {
    const post = screen.posts.find(({ key }) => key === 'thread')!.parts.join('\n');
    const lines = threadView(workOut(battle).step)
      .events.map(({ line }) => lineText(line))
      .filter(Boolean);
    const times = (line: string, text: string) => text.split(line).length - 1;
    for (const line of lines) expect(times(line, post), line).toBe(times(line, lines.join('\n')));
    told += lines.length;
  }
  expect(told).toBeGreaterThan(1);
});
