import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { ROOT } from '../../root.ts';

interface Launch {
  /** The folder with package.json and dist. */
  appDir?: string;
  dataDir?: string;
  args?: string[];
  /** Runs once the bundle has loaded, before Electron is ready. */
  early?: (electron: typeof import('./electron-stand-in.ts')) => void;
  isSecond?: boolean;
}

/** Loads the built desktop bundle under the stand-in, as Electron would: first the module, and only then "ready". */
export async function launch({ appDir = ROOT, dataDir, args = [], early, isSecond = false }: Launch = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hantei-desktop-'));
  vi.resetModules();
  vi.stubEnv('HANTEI_DATA', dataDir ?? folder);
  const electron = await import('./electron-stand-in.ts');
  const { app, dialog, handlers, windows } = electron;
  app.requestSingleInstanceLock.mockReturnValue(!isSecond);

  const { argv } = process;
  const quit = () => {
    app.emit('will-quit');
    app.removeAllListeners('will-quit');
  };
  onTestFinished(() => {
    quit();
    process.argv = argv;
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  process.argv = ['hantei', ...args];
  await import(join(appDir, 'dist/main/desktop.js'));
  early?.(electron);
  electron.becomeReady();
  await vi.waitUntil(() => isSecond || windows.length + dialog.showErrorBox.mock.calls.length > 0, 60_000);

  const ask = async (path: string, json?: object) =>
    handlers.get('hantei')!(
      new Request(
        new URL(path, 'hantei://app/'),
        json && {
          method: 'POST',
          body: json instanceof Uint8Array ? json : JSON.stringify(json),
          headers: { 'Content-Type': 'application/json' },
        },
      ),
    );
  return { ...electron, window: windows[0]!, folder, ask, quit };
}
