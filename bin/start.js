// `npm start`: the desktop app where it can run, and `hantei serve` where it cannot.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** A runtime that lacks a system library or its sandbox stops at once. A later failure is not ours to retry. */
const STARTED_AFTER_MS = 10_000;

const serveOptions = process.argv.slice(2);

/** Runs the desktop app until it quits, or says why it cannot be run. */
function runDesktop() {
  if (serveOptions.length > 0) return 'These options are for "hantei serve"';
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return 'There is no display';
  }
  let electron;
  try {
    // Loading the package downloads the runtime, the first time.
    electron = createRequire(import.meta.url)('electron');
  } catch {
    return 'The Electron runtime cannot be had';
  }
  const began = Date.now();
  const { status } = spawnSync(electron, [fileURLToPath(new URL('..', import.meta.url))], {
    stdio: 'inherit',
    // Editors built on Electron leave this set, and it turns the runtime into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  if (status !== 0 && Date.now() - began < STARTED_AFTER_MS) return 'The desktop app did not start';
  process.exit(status ?? 1);
}

console.error(`${runDesktop()}, so Hantei runs in a browser instead.`);
process.argv = [
  process.execPath,
  fileURLToPath(new URL('hantei.js', import.meta.url)),
  'serve',
  ...serveOptions,
];
await import('./hantei.js');
