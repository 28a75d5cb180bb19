import type { Locator } from '@playwright/test';
import { button, ordersOf, pane, roll } from './moderating.ts';
import { openScript } from './open-file.ts';
import { expect, test } from './support/fixture.ts';

const NAMES = [
  'Ryuunosuke Kurogane-Uzumaki',
  'Kaede Morishita',
  'Goro Ishikawa the Mountain',
  'Hana',
  'Tetsuya Kurosawa',
  'Bose of the Hidden Sound',
  'Uchiha Sayo',
  'Uchiha Michiko',
];

function crowd(system: string, sheet: object, orders: (enemy: string) => string) {
  return {
    system,
    seed: 'crowd',
    fighters: NAMES.map((name, index) => ({ name, team: index < 4 ? 'Leaf' : 'Sound', ...sheet })),
    rounds: [
      { orders: Object.fromEntries(NAMES.map((name, index) => [name, orders(NAMES.at(index - 4)!)])) },
    ],
  };
}

async function expectAllInSight(things: Locator, count: number) {
  await expect(things).toHaveCount(count);
  for (const thing of await things.all()) await expect(thing).toBeInViewport({ ratio: 0.9 });
}

test('eight long names fit the timeline and the post tabs, and a misstated speed is listed', async ({
  page,
}) => {
  await openScript(
    page,
    crowd('shinobi-way', { rank: 'B' }, (enemy) => `Fire Burst on ${enemy} (10 speed)`),
  );
  await expect(ordersOf(page, 'Hana')).toContainText('Fire Burst on Michiko');
  await expect(pane(page, 'Posts')).toContainText(
    "Goro's orders: Fire Burst: the message gives its speed as 10",
  );
  await expectAllInSight(button(page, /^Add an action for/), 8);

  await roll(page);
  await expectAllInSight(page.getByRole('tablist', { name: 'Whose text' }).getByRole('tab'), 10);
  await expect(pane(page, 'Preview')).toContainText('Hana uses Fire Burst on Uchiha Michiko');
});

test('eight classic lanes fit, and a private message with no news waits in the menu', async ({ page }) => {
  await openScript(
    page,
    crowd('way-of-the-ninja-classic', { level: 5, weapons: ['Kunai'] }, (enemy) => `Kunai on ${enemy}`),
  );
  await roll(page);
  await expectAllInSight(page.getByRole('listitem', { name: /^Attack turns of/ }), 8);

  const tabs = page.getByRole('tablist', { name: 'Whose text' }).getByRole('tab');
  await expect(tabs).toHaveText(['Thread', 'Opening']);
  await button(page, 'Post options').click();
  await page.getByRole('menuitem', { name: 'Kaede Morishita' }).click();
  await expect(pane(page, 'Posts')).toContainText('Private: only for Kaede Morishita. It has no news');
  await expect(tabs).toHaveText(['Thread', 'Kaede', 'Opening']);
});

test('in the narrowest action a long name gives way, and the damage is never cut', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 720 });
  const script = crowd(
    'shinobi-way',
    { rank: 'B', equipped: ['Spear'] },
    (enemy) => `Jab on ${enemy}\nFire Burst on ${enemy} x3`,
  );
  const dice = Object.fromEntries(NAMES.map((name) => [`${name}/1`, { attack: 20, defence: 2 }]));
  await openScript(page, { ...script, rounds: [{ ...script.rounds[0], dice }] });
  await roll(page);
  const crits = page.locator('.timeline-action[data-index="0"]').getByText(/^CRIT \d+$/);
  await expect(crits).toHaveCount(8);
  const cut = () =>
    crits.evaluateAll((all) =>
      all.filter(
        (crit) => crit.getBoundingClientRect().right > crit.parentElement!.getBoundingClientRect().right,
      ),
    );
  await expect.poll(cut).toEqual([]);
});
