import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HANTEI, startServer } from '../../e2e/support/server.ts';
import { ROOT } from '../../root.ts';
import { tempFolder } from '../support/app.ts';
import { hantei, MACHINE_NODE } from './run.ts';

async function serving(dataDir = tempFolder(), node = process.execPath) {
  const server = await startServer(dataDir, 0, [node, HANTEI]);
  onTestFinished(() => server.stop());
  return server;
}

describe('hantei serve', () => {
  test('prints its whole address first, and answers only with the token and under its own name', async () => {
    const { url } = await serving();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
    expect((await fetch(url)).status).toBe(200);
    expect((await fetch(new URL('/api/battles', url))).status).toBe(403);
    const [renamed] = await once(get(url, { headers: { Host: 'forum.example' } }), 'response');
    expect(renamed.resume().statusCode).toBe(403);
  });

  test('takes a body that is sent in chunks, with no length', async () => {
    const { url } = await serving();
    const address = Object.assign(new URL(url), { pathname: '/api/forums' });
    const body = new Blob([JSON.stringify({ name: 'Leaf', system: 'shinobi-way' })]).stream();
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(address, { method: 'POST', headers, body, duplex: 'half' });
    expect(await response.json()).toMatchObject({ name: 'Leaf' });
  });

  test('names the cause when its port or its data is in use', async () => {
    const dataDir = tempFolder();
    const { port } = await serving(dataDir);
    const again = (...args) => hantei('serve', '--no-open', ...args);
    expect(again('--port', `${port}`, '--data', tempFolder())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Port ${port} cannot be used`),
    });
    expect(again('--port', '0', '--data', dataDir)).toMatchObject({ status: 2, stdout: '' });
  });

  test.each(['SIGTERM', 'SIGKILL'])(
    "on the machine's own Node, leaves nothing running after %s",
    async (signal) => {
      const server = await serving(tempFolder(), MACHINE_NODE);
      expect((await fetch(server.url.replace('/?', '/api/battles?'))).status).toBe(200);
      await server.stop(signal);
      await vi.waitFor(() => expect(fetch(server.url)).rejects.toThrow(), 60_000);
    },
  );
});

describe('the launcher', () => {
  test('says what it needs when Node is too old and no other was installed', () => {
    const folder = tempFolder();
    for (const part of ['bin', 'dist/main', 'package.json'])
      cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    const asNode20 = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.19.0"})';
    const args = ['--import', asNode20, join(folder, 'bin/hantei.js'), '--version'];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8', env: {} })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Hantei needs Node 22 or later/),
    });
  });
});

describe.runIf(process.platform === 'linux')('npm start', () => {
  /** With a shell script in the place of Electron's runtime. */
  function start(script: string, env: object) {
    const folder = tempFolder();
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const child = spawn(process.execPath, [join(ROOT, 'bin/start.js')], {
      // With no PATH, no browser is found to open.
      env: { ...env, PATH: folder, HANTEI_DATA: folder, ELECTRON_OVERRIDE_DIST_PATH: folder },
    });
    const exited = once(child, 'exit');
    onTestFinished(async () => void (child.kill(), await exited));
    const firstLine = async (stream) => (await once(createInterface(stream), 'line'))[0];
    return { exited, out: firstLine(child.stdout), error: firstLine(child.stderr) };
  }

  test('runs the desktop app on the checkout where it can', async () => {
    const { out, exited } = start('echo "desktop $1"', { DISPLAY: ':stand-in' });
    expect(await out).toBe(`desktop ${ROOT}/`);
    expect((await exited)[0]).toBe(0);
  });

  test.each([
    ['There is no display', {}],
    ['The desktop app did not start', { DISPLAY: ':stand-in' }],
  ])('says "%s" and serves instead', async (reason, env) => {
    const { out, error } = start('exit 127', env);
    expect(await error).toBe(`${reason}, so Hantei runs in a browser instead.`);
    expect((await fetch(await out)).status).toBe(200);
  });
});
