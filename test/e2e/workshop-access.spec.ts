import { expectAccessible } from './moderating.ts';
import { test } from './support/fixture.ts';
import { tourWorkshop } from './workshop-tour.ts';

for (const system of ['Shinobi Way', 'Fight Guide']) {
  test(`no page or dialog outside a battle has a serious accessibility fault: ${system}`, async ({
    page,
  }) => {
    test.slow();
    await tourWorkshop(page, system, (name) => test.step(name, () => expectAccessible(page)));
  });
}
