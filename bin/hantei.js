#!/usr/bin/env node
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// On an older Node, better-sqlite3 crashes the process without a word.
const OLDEST_NODE = 22;
const cli = new URL('../dist/main/cli.js', import.meta.url);

const isRecent = (version) => Number.parseInt(version, 10) >= OLDEST_NODE;

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The program of the optional `node` package, if it was installed and runs here. */
function packagedNode() {
  try {
    const require = createRequire(import.meta.url);
    const program = join(
      dirname(require.resolve('node/package.json')),
      require('node/package.json').bin.node,
    );
    const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
    return stdout && isRecent(stdout.slice(1)) ? program : null;
  } catch (error) {
    if (error.code === 'MODULE_NOT_FOUND') return null;
    throw error;
  }
}

function restartOn(node) {
  const child = spawn(node, process.argv.slice(1), { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => {
    if (!signal) process.exit(code);
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

if (!existsSync(cli)) fail('Hantei has not been built. Run "npm ci" in its folder.');

if (isRecent(process.versions.node)) {
  // After a restart, the first process may be killed outright. This one must not go on holding the port.
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM')).channel?.unref();
  await import(cli);
} else {
  restartOn(
    packagedNode() ??
      fail(
        `Hantei needs Node ${OLDEST_NODE} or later, and this is ${process.version}. See https://nodejs.org.`,
      ),
  );
}
