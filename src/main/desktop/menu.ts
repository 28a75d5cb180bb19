import { Menu, shell, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron';

/** Without the Edit roles, copy and paste do not work on macOS. */
export function applicationMenu(dataDir: string): Menu {
  const isMac = process.platform === 'darwin';
  const onMac = (item: MenuItemConstructorOptions): MenuItemConstructorOptions[] => (isMac ? [item] : []);
  return Menu.buildFromTemplate([
    ...onMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        { label: 'Show Data Folder', click: () => void shell.openPath(dataDir) },
        { type: 'separator' },
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { type: 'separator' },
        { role: 'togglefullscreen' },
        { role: 'reload' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    { role: 'help', submenu: [{ role: 'about' }, { role: 'toggleDevTools' }] },
  ]);
}

/** Electron has no right-click menu of its own, and many people paste with the mouse. */
export function textMenu({ isEditable, selectionText, editFlags }: ContextMenuParams): Menu | null {
  if (!isEditable) return selectionText ? Menu.buildFromTemplate([{ role: 'copy' }]) : null;
  return Menu.buildFromTemplate([
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll' },
  ]);
}
