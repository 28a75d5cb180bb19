import { openDuel, openEntry, test } from './editing.ts';
import { expect } from './support/fixture.ts';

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
