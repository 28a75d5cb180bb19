import type { Page } from '@playwright/test';
import { button, copyPost, expectAccessible, roll } from './moderating.ts';
import { openScript } from './open-file.ts';
import { expect, test } from './support/fixture.ts';

const HITS = { attack: 15, defence: 5 };
const SCRIPT = {
  system: 'shinobi-way',
  title: 'The Misty Bridge',
  seed: 'illusion',
  fighters: Object.entries({ Aya: 'Leaf', Ben: 'Sand', Chie: 'Sand' }).map(([name, team]) => ({
    ...{ name, team, rank: 'A' },
    points: { hp: 4, cp: 4 },
  })),
  rounds: [
    { orders: { Aya: 'Half a Step Aside on Ben' }, dice: { 'Aya/1': HITS } },
    {
      orders: { Aya: 'Water Bullet on Ben', Ben: 'Mystic Fireball on Aya', Chie: 'Rest' },
      dice: {
        'Ben/awareness': { caster: 15, victim: 5 },
        'Aya/1': { attack: 4, defence: 12 },
        'Ben/1': HITS,
      },
    },
  ],
};

const sheet = (page: Page) => page.locator('.post-pane .post-sheet');
const open = (page: Page, reader: string) =>
  page.getByRole('tablist', { name: 'Whose text' }).getByRole('tab', { name: reader }).click();

test('an illusion round: the false post, the true versions, a reworded line and the checklist', async ({
  page,
  hantei,
}) => {
  await openScript(page, SCRIPT);
  await roll(page);

  await expect(sheet(page)).toContainText('False post, for the thread');
  await expect(sheet(page)).toContainText(/Ben uses Mystic Fireball on Aya: \d+ vs \d+, dodged\./);
  const posted = await copyPost(page);
  expect(posted).not.toMatch(/450|Half a Step/);

  await open(page, 'Chie');
  await expect(sheet(page)).toContainText('Private: only for Chie');
  await expect(sheet(page)).toContainText('15 vs 5, 450 damage.');
  await open(page, 'Ben');
  await expect(sheet(page)).toContainText('Private: only for Ben');
  await expect(sheet(page)).not.toContainText(/450|What you see/);
  await expectAccessible(page);

  await page.locator('.timeline-action', { hasText: 'Water Bullet' }).click();
  await page
    .getByRole('button', { name: /ruling/i })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Reword it in the false post' }).click();
  const line = page.getByLabel('The false line');
  await expect(line).toHaveValue('Aya uses Water Bullet on Ben: 4 vs 12, dodged.');
  await line.fill('Aya uses Fire Burst on Ben: 300 damage.');
  await button(page, 'Make the ruling').click();

  await expect(sheet(page)).toContainText('HP 3000 − 300 = 2700');
  await open(page, 'Aya');
  await expect(sheet(page)).toContainText('Water Bullet on Ben: 4 vs 12, dodged.');
  await open(page, 'Thread');
  await expect(sheet(page)).toContainText(/Aya uses Fire Burst on Ben: \d+ vs \d+, 300 damage\./);
  await expect(sheet(page)).toContainText('This differs from what you copied.');

  await button(page, 'Next round').click();
  const checklist = page.getByRole('dialog', { name: 'Not everything has been copied' });
  const row = (text: string) => checklist.getByRole('listitem').filter({ hasText: text });
  await expect(row('Post for the thread')).toContainText('false post');
  await expect(row('Ben')).toContainText('deceived');
  await expect(row('Chie')).toContainText('own version');
  await expect(
    row('Post for the thread').getByRole('img', { name: 'Changed since it was copied' }),
  ).toBeVisible();
  for (const reader of ['the thread', 'Aya', 'Ben', 'Chie']) {
    await button(page.getByRole('dialog'), `Copy for ${reader}`).click();
    await expect
      .poll(hantei.clipboard)
      .toContain(reader === 'the thread' ? 'Fire Burst' : `For ${reader} only`);
  }
  await button(page.getByRole('dialog', { name: 'Everything is copied' }), 'Go on').click();
  await expect(page.getByText('Rolled', { exact: true })).toBeHidden();
});
