import type { Locator, Page } from '@playwright/test';
import { openScript } from './open-file.ts';
import { expect, test as base } from './support/fixture.ts';

/** Every request that would leave this machine is blocked, and fails the test. */
export const test = base.extend<{ loopbackOnly: undefined }>({
  loopbackOnly: [
    async ({ context }, use) => {
      const blocked: string[] = [];
      await context.route(
        ({ hostname }) => hostname !== '127.0.0.1',
        (route) => {
          blocked.push(route.request().url());
          return route.abort();
        },
      );
      await use(undefined);
      expect(blocked).toEqual([]);
    },
    { auto: true },
  ],
});

const spark = { kind: 'jutsu', discipline: 'ninjutsu', rank: 'B', element: 'fire', damage: 300 };

/** Joe against Mike, whose first action will hit. */
export async function openDuel(page: Page): Promise<void> {
  const script = {
    system: 'shinobi-way',
    title: 'Duel',
    catalog: [
      { ...spark, name: 'Spark' },
      { ...spark, name: 'Flare Up', cost: 200 },
    ],
    fighters: [
      { name: 'Joe', team: 'Leaf', rank: 'S' },
      { name: 'Mike', team: 'Sound', rank: 'S' },
    ],
    rounds: [{ orders: { Joe: 'Spark on Mike' }, dice: { 'Joe/1': { attack: 15, defence: 5 } } }],
  };
  await openScript(page, script);
  await expect(page.getByRole('heading', { name: 'Duel' })).toBeVisible();
}

export async function openEntry(page: Page, name: string): Promise<Locator> {
  await page.getByRole('link', { name: 'Catalog' }).click();
  await page.getByRole('searchbox', { name: 'Search the catalog' }).fill(name);
  await page.getByRole('button', { name, exact: true }).click();
  return page.locator('.document');
}

/** Selects the first `old` in Monaco with its own Find. */
export async function findInCode(page: Page, old: string): Promise<void> {
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+F');
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(old);
  await expect(page.locator('.matchesCount')).toHaveText(/^1 of/);
  await page.keyboard.press('Escape');
}

export async function replaceInCode(page: Page, old: string, typed: string): Promise<void> {
  await findInCode(page, old);
  await page.keyboard.insertText(typed);
}

export const post = (page: Page) => page.locator('.post-preview');
export const tab = (page: Page, name: string | RegExp) => page.getByRole('tab', { name, exact: true });
