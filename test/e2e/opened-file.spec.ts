import { join } from 'node:path';
import { ROOT } from '../root.ts';
import { button } from './moderating.ts';
import { expect, test } from './support/fixture.ts';

test('a battle that the desktop host hands over is opened once', async ({ page, hantei }) => {
  await page.route('**/opened/one', (route) => route.fulfill({ path: join(ROOT, 'test/cases/burn.json') }));
  await page.goto(`${hantei.url()}&battle=one&name=Duel.hantei-battle#/battles`);
  await expect(button(page, 'Roll round')).toBeVisible();
  await page.getByRole('link', { name: 'Battles' }).click();
  await page.reload();
  await expect(button(page, 'New battle')).toBeVisible();
  await expect(page.locator('.battle-row')).toHaveCount(1);
});
