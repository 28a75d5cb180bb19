import { app, dialog, Menu, protocol, session } from 'electron';
import { openBackEnd } from '../api/back-end.ts';
import { DATA_DIR, RENDERER_DIR } from '../folders.ts';
import { isOwn, SCHEME } from './address.ts';
import { guardContents, guardSession } from './guards.ts';
import { applicationMenu } from './menu.ts';
import { showWindow } from './window.ts';

async function start(): Promise<void> {
  const backEnd = await openBackEnd({ dataDir: DATA_DIR, rendererDir: RENDERER_DIR });
  app.on('will-quit', () => backEnd.close());
  protocol.handle(SCHEME, (request) =>
    isOwn(request.url) ? backEnd.fetch(request) : new Response(null, { status: 404 }),
  );
  guardSession(session.defaultSession);
  Menu.setApplicationMenu(applicationMenu(DATA_DIR));

  showWindow();
  app.on('activate', () => showWindow());
  app.on('second-instance', () => showWindow());
}

if (app.requestSingleInstanceLock()) {
  app.enableSandbox();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => guardContents(contents));
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  // Electron is not ready until this module has finished, so awaiting here would never end.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Hantei cannot start', error instanceof Error ? error.message : String(error));
      app.exit(1);
    });
} else {
  app.quit();
}
