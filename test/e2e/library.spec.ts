import type { Locator, Page } from '@playwright/test';
import { expect, test as base } from './support/fixture.ts';

/** Every request that would leave this machine is blocked, and fails the test. */
const test = base.extend<{ loopbackOnly: undefined }>({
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
async function openDuel(page: Page): Promise<void> {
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
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Open a/ }).click();
  await (
    await chooser
  ).setFiles({
    name: 'duel.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(script)),
  });
  await expect(page.getByRole('heading', { name: 'Duel' })).toBeVisible();
}

async function openEntry(page: Page, name: string): Promise<Locator> {
  await page.getByRole('link', { name: 'Catalog' }).click();
  await page.getByRole('searchbox', { name: 'Search the catalog' }).fill(name);
  await page.getByRole('button', { name, exact: true }).click();
  return page.locator('.document');
}

/** Selects the first `old` in Monaco with its own Find. */
async function findInCode(page: Page, old: string): Promise<void> {
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+F');
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(old);
  await expect(page.locator('.matchesCount')).toHaveText(/^1 of/);
  await page.keyboard.press('Escape');
}

async function replaceInCode(page: Page, old: string, typed: string): Promise<void> {
  await findInCode(page, old);
  await page.keyboard.insertText(typed);
}

const post = (page: Page) => page.locator('.post-preview');
const tab = (page: Page, name: string | RegExp) => page.getByRole('tab', { name, exact: true });

test('a jutsu built in the form, with an effect, works in the battle that asked for it', async ({ page }) => {
  await openDuel(page);
  await page.getByRole('region', { name: 'Orders of Joe' }).getByRole('button', { name: /Edit/ }).click();
  await page.getByRole('textbox', { name: "Joe's orders" }).fill('Quartz Volley on Mike');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: /Create “Quartz Volley”/ }).click();

  const form = page.getByRole('dialog', { name: 'New catalog entry' });
  await form.getByLabel('Discipline').selectOption('Ninjutsu');
  await form.getByLabel('Rank').selectOption('C');
  await form.getByLabel('Damage').fill('240');
  await form.getByRole('button', { name: 'Add to Effects' }).click();
  await page.getByRole('menuitem', { name: 'Apply a status' }).click();
  const effect = form.getByRole('group', { name: 'Apply a status' });
  await effect.getByLabel('Status', { exact: true }).fill('bur');
  await page.getByRole('option', { name: /^Burn/ }).first().click();
  await effect.getByLabel('Amount').fill('25');
  await effect.getByLabel('Rounds').fill('2');
  await expect(form.locator('.reading')).toContainText(/240.*Burn/);
  await form.getByRole('button', { name: 'Add to the catalog' }).click();

  await page.getByRole('button', { name: 'Roll round' }).click();
  await expect(post(page)).toContainText('Quartz Volley');
  await expect(post(page)).toContainText('HP 1000 − 240 − 60 = 700');
});

test('a formula changed in Monaco changes the damage once it is brought in, and a bad one never does', async ({
  page,
}) => {
  await openDuel(page);
  await page.getByRole('button', { name: 'Roll round' }).click();
  await expect(post(page)).toContainText('HP 1000 − 300 = 700');

  await tab(page, 'Rules').click();
  await tab(page, 'Code').click();
  await findInCode(page, '"ninjutsu": "');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('bass * ');
  await expect(page.getByText('"bass" is not known here')).toBeVisible();
  await expect(page.locator('.squiggly-error').first()).toBeVisible();
  await expect(page.getByRole('button', { name: '1 update' })).toBeHidden();

  await replaceInCode(page, 'bass', '2');
  await page.getByRole('button', { name: '1 update' }).click();
  await expect(page.getByRole('group', { name: 'Differences' })).toContainText('2 * base');
  await expect(post(page)).toContainText('HP 1000 − 300 = 700');
  await page.getByRole('button', { name: 'Bring in this change' }).click();
  await expect(post(page)).toContainText('HP 1000 − 600 = 400');
});

test('the form and the code stay in step, and a faulty draft outlives a restart', async ({
  page,
  hantei,
}) => {
  await openDuel(page);
  const editor = await openEntry(page, 'Spark');
  await editor.getByLabel('Damage').fill('');
  await editor.getByLabel('Damage').pressSequentially('1,250');
  await expect(editor.getByRole('note')).toContainText('1250');
  await tab(page, 'Code').click();
  await replaceInCode(page, '1250', '410');
  await tab(page, 'Form').click();
  await expect(editor.getByLabel('Damage')).toHaveValue('410');

  await editor.getByLabel('Cost').pressSequentially('12o');
  await expect(editor.getByText(/^Cost: This must be/)).toBeVisible();
  await hantei.restart();
  await openEntry(page, 'Spark');
  await expect(editor.getByLabel('Cost')).toHaveValue('12o');
  await expect(page.getByRole('row', { name: /Spark/ }).first()).toContainText('150');
  await editor.getByRole('button', { name: 'Discard the draft' }).click();
  await expect(editor.getByLabel('Cost')).toHaveValue('');
  await expect(editor.getByLabel('Cost')).toHaveAttribute('placeholder', '150, by rank');

  await tab(page, 'History').click();
  await editor.getByLabel('Earlier version').selectOption('First version');
  await expect(editor.getByRole('group', { name: 'Differences' })).toContainText(/300.*410|410.*300/s);
  await editor.getByRole('button', { name: 'Restore' }).click();
  await tab(page, 'Form').click();
  await expect(editor.getByLabel('Damage')).toHaveValue('300');
});

test('what is typed while the back end is away is kept', async ({ page, hantei }) => {
  await openDuel(page);
  const editor = await openEntry(page, 'Spark');
  await expect(editor.getByLabel('Damage')).toHaveValue('300');
  await page.route('**/edits', (route) => route.abort());
  await editor.getByLabel('Damage').fill('777');
  await expect(editor.getByRole('alert')).toContainText('nothing was saved');
  await openEntry(page, 'Flare Up');
  await expect((await openEntry(page, 'Spark')).getByLabel('Damage')).toHaveValue('777');
  await page.unroute('**/edits');
  await editor.getByRole('button', { name: 'Try again' }).click();
  await expect(editor.getByRole('note')).toContainText('777');
  await hantei.restart();
  await expect((await openEntry(page, 'Spark')).getByLabel('Damage')).toHaveValue('777');
});

test('code typed in a stale window waits for a choice, and an idle one follows the other', async ({
  page,
  context,
  hantei,
}) => {
  await openDuel(page);
  const other = await context.newPage();
  await other.goto(hantei.url());
  const theirs = await openEntry(other, 'Spark');
  const mine = await openEntry(page, 'Spark');
  await tab(page, 'Code').click();
  await findInCode(page, '300');
  const change = async (damage: string) => {
    await theirs.getByLabel('Damage').fill(damage);
    await expect(theirs.getByRole('note')).toContainText(damage);
  };

  await change('555');
  await page.keyboard.type('111');
  await expect(mine.getByRole('alert')).toContainText('Spark has been changed elsewhere');
  await mine.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('group', { name: 'Differences' })).toContainText(/555.*111|111.*555/s);
  await page.getByRole('button', { name: 'Keep the saved version' }).click();
  await expect(mine.locator('.view-lines')).toContainText('555');

  await findInCode(page, '555');
  await change('666');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(mine.locator('.view-lines')).toContainText('666');

  await findInCode(page, '666');
  await change('777');
  await page.keyboard.type('222');
  await mine.getByRole('button', { name: 'Compare' }).click();
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await expect(mine.getByRole('note')).toContainText('222');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(mine.getByRole('note')).toContainText('777');
});

test('a name typed key by key in the code is no clash with itself', async ({ page }) => {
  await openDuel(page);
  const editor = await openEntry(page, 'Spark');
  await tab(page, 'Code').click();
  await findInCode(page, 'Spark');
  await page.keyboard.type('Bright', { delay: 60 });
  await expect(page.getByRole('heading', { name: 'Bright', exact: true })).toBeVisible();
  await page.keyboard.type('est');
  await expect(page.getByRole('heading', { name: 'Brightest' })).toBeVisible();
  await tab(page, 'Form').click();
  await expect(editor.getByRole('button', { name: 'Remove Spark' })).toBeVisible();
});

/** Changes what the back end answers at these addresses into something that cannot be drawn. */
async function spoil<Answer>(
  page: Page,
  addresses: string,
  change: (answer: Answer) => unknown,
): Promise<void> {
  await page.route(addresses, async (route) => {
    const json = (await (await route.fetch()).json()) as Answer;
    change(json);
    await route.fulfill({ json });
  });
}

test('a battle goes on when its board crashes', async ({ page }) => {
  await openDuel(page);
  await spoil<{ screen: object }>(page, '**/api/battles/*/edit', ({ screen }) =>
    Object.assign(screen, { board: {} }),
  );
  await page.getByRole('button', { name: 'Roll round' }).click();
  await expect(page.getByText('The board pane could not be shown')).toBeVisible();
  await expect(post(page)).toContainText('HP 1000 − 300 = 700');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('The board pane could not be shown')).toBeHidden();
});

test("the catalog's table goes on when an entry's editor crashes", async ({ page }) => {
  await openDuel(page);
  await spoil<{ name: string }>(
    page,
    '**/document?*',
    (view) => view.name === 'Spark' && Object.assign(view, { reading: {} }),
  );
  await openEntry(page, 'Spark');
  await expect(page.getByText('This entry could not be shown')).toBeVisible();
  await expect((await openEntry(page, 'Flare Up')).getByLabel('Cost')).toHaveValue('200');
});

test('a new entry starts as the kind that the table is showing', async ({ page }) => {
  await openDuel(page);
  await page.getByRole('link', { name: 'Catalog' }).click();
  await page.getByLabel('Filter by kind').selectOption('Weapon');
  await page.getByRole('button', { name: 'New entry' }).click();
  await expect(page.getByRole('dialog').getByLabel('Kind').locator('option:checked')).toHaveText('Weapon');
});

test('Monaco completes fields and explains them', async ({ page }) => {
  await openDuel(page);
  await openEntry(page, 'Spark');
  await tab(page, 'Code').click();
  // Monaco shows the text before it has loaded its JSON support, and asks for help only when the pointer moves.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.locator('.view-line').getByText('"damage"', { exact: true }).hover();
    await expect(page.locator('.monaco-hover').getByText('Damage')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await replaceInCode(page, '300', '300, ');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('cooldown');
});

test('a bulk edit is previewed, and is one undo step', async ({ page }) => {
  await openDuel(page);
  await page.getByRole('link', { name: 'Catalog' }).click();
  await page.getByLabel('Filter by origin').selectOption('Ours only');
  await page.getByLabel('Filter by rank').selectOption('B');
  await page.getByLabel('Filter by element').selectOption('Fire');
  await page.getByRole('checkbox', { name: 'Tick all 2' }).click();
  await page.getByRole('button', { name: 'Edit together' }).click();
  await page.getByLabel('Field').selectOption('Cost');
  await page.getByLabel('Percentage', { exact: true }).fill('10');
  await expect(page.getByRole('table', { name: 'What would change' })).toHaveText(
    'Flare Up200 → 220Spark150 → 165',
  );
  await page.getByRole('button', { name: 'Change 2 entries' }).click();
  const table = page.getByRole('table', { name: 'Catalog' });
  await expect(table).toContainText(/220.*165/);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(table).toContainText(/200.*150/);
});

test('an entry is tried on a dummy and shows on the chart', async ({ page }) => {
  await openDuel(page);
  await openEntry(page, 'Spark');
  await page.getByRole('button', { name: 'Try on a dummy' }).click();
  await expect(page.getByRole('dialog')).toContainText('Tester uses Spark on Dummy');
  await page.keyboard.press('Escape');
  await tab(page, 'Chart').click();
  await expect(page.getByRole('region', { name: 'Damage against Cost' }).locator('svg').last()).toContainText(
    'Cost',
  );
});

test('a ruling is a plain choice, shows as a difference and goes into the house rules post', async ({
  page,
  hantei,
}) => {
  await openDuel(page);
  await page.getByRole('link', { name: 'Rules' }).click();
  const choice = page.getByLabel('A crit meets a counter', { exact: true });
  await choice.selectOption({ index: 1 });
  const words = await choice.locator('option:checked').innerText();
  const differences = page.getByRole('region', { name: 'Differences from the default' });
  await expect(differences).toContainText(words);
  await page.getByRole('button', { name: 'Copy house rules' }).click();
  await expect.poll(hantei.clipboard).toContain(`A crit meets a counter: ${words}`);
  await differences.getByRole('button').click();
  await expect(differences).toContainText('None yet');
});

test('a character is checked as it is typed and kept on the roster', async ({ page }) => {
  await openDuel(page);
  await page.getByRole('link', { name: 'Roster' }).click();
  await page.getByRole('button', { name: 'New character' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Name').fill('Aya');
  await form.getByLabel('Rank').selectOption('B');
  await form.getByLabel('HP', { exact: true }).fill('16');
  await expect(form.getByText(/^HP: .*15/)).toBeVisible();
  await form.getByLabel('HP', { exact: true }).fill('12');
  await expect(form.getByLabel('Figures')).toContainText('12 of 145');
  await form.getByLabel('Add to Known jutsu').fill('flare u');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('button', { name: 'Remove Flare Up' })).toBeVisible();
  await form.getByRole('button', { name: 'Add to the roster' }).click();
  await expect(page.getByRole('list', { name: 'Characters' })).toHaveText('Aya');

  await expect((await openEntry(page, 'Flare Up')).getByText('Used by')).toHaveText('Used by Aya.');
});

test('an entry goes from the search box into the orders by keyboard', async ({ page }) => {
  await openDuel(page);
  await tab(page, 'Catalog').click();
  await page.getByRole('searchbox', { name: 'Search the catalog' }).fill('flare u');
  await page.keyboard.press('Enter');
  await page
    .getByRole('dialog', { name: /Flare Up/ })
    .getByText('Mike')
    .click();
  await tab(page, 'Orders').click();
  await expect(page.getByRole('region', { name: 'Orders of Mike' })).toContainText('Flare Up');
});
