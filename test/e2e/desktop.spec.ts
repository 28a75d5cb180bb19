import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { ROOT } from '../root.ts';
import { button, openSample, roll } from './moderating.ts';

const hasRuntime = existsSync(join(ROOT, 'node_modules/electron/path.txt'));
const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

// Where Electron is meant to run, a skip would hide a failure.
if (!process.env.HANTEI_REQUIRE_ELECTRON) {
  test.skip(!hasRuntime, 'The Electron runtime is not installed: run "npx install-electron".');
  test.skip(!hasDisplay, 'There is no display.');
}

test('Electron rolls the sample, copies its post, and has the battle after a restart', async () => {
  const folder = test.info().outputPath();
  const start = () =>
    _electron.launch({
      args: [ROOT, `--user-data-dir=${join(folder, 'profile')}`],
      env: { ...process.env, HANTEI_DATA: join(folder, 'data') },
    });

  const first = await start();
  const page = await first.firstWindow();
  await openSample(page);
  await roll(page);
  await button(page, 'Copy post').click();
  await expect.poll(() => first.evaluate(({ clipboard }) => clipboard.readText())).toContain('Joe');
  expect(await page.evaluate(() => [typeof process, typeof require])).toEqual(['undefined', 'undefined']);
  const address = page.url();
  await first.close();

  const second = await start();
  const reopened = await second.firstWindow();
  await button(reopened, 'New battle').waitFor();
  await reopened.goto(address);
  await expect(button(reopened, 'Next round')).toBeEnabled();
  await second.close();
});
