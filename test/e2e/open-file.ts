import type { Page } from '@playwright/test';

/** Presses the button, and gives the file chooser that it opens this file. */
export async function giveFile(page: Page, button: string, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

export async function openScript(page: Page, script: object) {
  await giveFile(page, 'Open a battle script or file', 'duel.json', Buffer.from(JSON.stringify(script)));
  await page.getByRole('button', { name: 'Battle menu' }).waitFor();
}

/** Presses the button, and gives back the file that it saves. */
export async function savedFile(page: Page, button: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const download = await saving;
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}
