import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startServer } from './server.ts';

export { expect };

interface Hantei {
  dataDir: string;
  /** The printed address of the running back end. */
  url(): string;
  /** Stops the back end and leaves the page as it is. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Starts a new back end on the same data and port, and opens its printed address. */
  restart(signal?: NodeJS.Signals): Promise<void>;
  clipboard(): Promise<string>;
}

/** Each test starts on the first screen of a new, empty Hantei, and fails if the page throws. */
export const test = base.extend<{ hantei: Hantei }>({
  hantei: [
    async ({ page }, use) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });

      const dataDir = await mkdtemp(join(tmpdir(), 'hantei-'));
      let server = await startServer(dataDir);
      try {
        await page.goto(server.url);
        await use({
          dataDir,
          url: () => server.url,
          stop: (signal) => server.stop(signal),
          async restart(signal) {
            await server.stop(signal);
            server = await startServer(dataDir, server.port);
            await page.goto(server.url);
          },
          clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
        });
      } finally {
        await server.stop();
        await rm(dataDir, { recursive: true });
      }
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
