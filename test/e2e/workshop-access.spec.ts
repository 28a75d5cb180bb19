import { expectAccessible } from './moderating.ts';
import { test } from './support/fixture.ts';
import { tourWorkshop } from './workshop-tour.ts';

const BUILT_FROM_SCHEMAS = [
  'new entry',
  'entry',
  'trial',
  'chart',
  'rulings',
  'settings',
  'roster',
  'new battle',
];

test('no page or dialog outside a battle has a serious accessibility fault', async ({ page }) => {
  test.slow();
  await tourWorkshop(page, 'Shinobi Way', (name) => test.step(name, () => expectAccessible(page)));
});

test("nor have the pages that another system's schemas change", async ({ page }) => {
  test.slow();
  await tourWorkshop(page, 'Fight Guide', async (name) => {
    if (BUILT_FROM_SCHEMAS.includes(name)) await test.step(name, () => expectAccessible(page));
  });
});
