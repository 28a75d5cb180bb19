import { findInCode, openDuel, openEntry, replaceInCode, tab, test } from './editing.ts';
import { expect } from './support/fixture.ts';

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
