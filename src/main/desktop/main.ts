import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog, Menu, protocol, session } from 'electron';
import { openBackEnd } from '../api/back-end.ts';
import { DATA_DIR, RENDERER_DIR } from '../folders.ts';
import { isOwn, SCHEME } from './address.ts';
import { guardContents, guardSession } from './guards.ts';
import { applicationMenu } from './menu.ts';
import { addressToOpen, handOver, OPENED } from './opened-files.ts';
import { showWindow } from './window.ts';

async function prepare(): Promise<void> {
  guardSession(session.defaultSession);
  Menu.setApplicationMenu(applicationMenu(DATA_DIR));
  const backEnd = await openBackEnd({ dataDir: DATA_DIR, rendererDir: RENDERER_DIR });
  app.on('will-quit', () => backEnd.close());
  protocol.handle(SCHEME, (request) => {
    if (!isOwn(request.url)) return new Response(null, { status: 404 });
    return request.url.startsWith(OPENED) ? handOver(request) : backEnd.fetch(request);
  });
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Hantei cannot start', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

/** A Linux desktop may pass a file as a URL. */
function pathsIn(argv: string[], folder: string): string[] {
  return argv.map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(folder, word)));
}

function start(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);

  // Electron is not ready until this module has finished, so awaiting here would never end.
  const prepared = app.whenReady().then(prepare);
  const show = (paths: string[]): void =>
    void prepared.then(() => showWindow(addressToOpen(paths))).catch(giveUp);

  app.on('web-contents-created', (_event, contents) => guardContents(contents));
  app.on('activate', () => show([]));
  app.on('second-instance', (_event, argv, folder) => show(pathsIn(argv, folder)));
  // macOS passes a file this way, and may do so before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show([path]);
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  show(pathsIn(process.argv, process.cwd()));
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
