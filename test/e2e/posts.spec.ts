import { expect, test } from './support/fixture.ts';

const NARRATION = '[b]Loud[/b] **rain** <img src=x> @everyone (+8)';

test('narration stays text in the preview of every markup', async ({ page }) => {
  await page.getByRole('button', { name: 'Samples of other systems' }).click();
  await page.getByRole('menuitem', { name: 'Way of the Ninja, classic' }).click();
  await page.getByRole('button', { name: 'Roll round' }).click();
  const choose = async (option: string) => {
    await page.getByRole('button', { name: 'Post options' }).click();
    await page.getByRole('menuitem', { name: option }).click();
  };
  await choose('Write narration');
  await page.getByLabel('Your own words').fill(NARRATION);
  await page.getByRole('button', { name: 'Save' }).click();

  for (const markup of ['forumotion', 'gaia', 'xenforo', 'discord']) {
    await choose('Markup and post settings');
    const setting = page.getByRole('dialog').getByLabel('Markup', { exact: true });
    const label = await setting.getByRole('option', { name: new RegExp(`^${markup}`, 'i') }).innerText();
    await setting.selectOption({ label });
    await page.getByRole('button', { name: 'Apply' }).click();

    const preview = page.locator(`.post-pane .post-preview[data-markup=${markup}]`).first();
    await expect
      .poll(async () => (await preview.innerText()).replace(/[\u200a\u200b]/g, ''))
      .toContain(NARRATION);
    await expect(preview.locator('b', { hasText: 'Ryu' }).first()).toBeVisible();
    await expect(preview.locator('img').or(preview.locator('b', { hasText: /Loud|rain/ }))).toHaveCount(0);
  }
});
