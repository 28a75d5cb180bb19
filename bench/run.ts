// `npm run bench [-- NAME...]` runs each bench/NAME.bench.ts and sets its figures against the budgets.
import { globSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig } from 'vite';
import mainConfig from '../vite.main.config.ts';
import { BUDGETS, holds, type Figure } from './budgets.ts';

const known = globSync('bench/*.bench.ts').map((file) => basename(file, '.bench.ts'));
const asked = process.argv.slice(2);
const stranger = asked.find((name) => !known.includes(name));
if (stranger !== undefined) {
  console.error(`There is no benchmark called ${stranger}. There are ${known.join(', ')}.`);
  process.exit(2);
}
const names = asked.length > 0 ? asked : known.sort();

// Bundled as the app is, so that the code measured is the code shipped.
await build({
  configFile: false,
  logLevel: 'warn',
  ssr: mergeConfig(mainConfig.ssr ?? {}, { external: ['@playwright/test'] }),
  build: {
    ssr: true,
    target: mainConfig.build?.target,
    outDir: 'dist/bench',
    rolldownOptions: { input: Object.fromEntries(names.map((name) => [name, `bench/${name}.bench.ts`])) },
  },
});

const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}\n`,
);
row('Work', 'Size', 'Measured', 'Budget', 'Holds');
row('---', '---', '--:', '--:', '---');

const measured = new Set<string>();
async function report(name: string): Promise<void> {
  const { default: measure } = await import(pathToFileURL(resolve(`dist/bench/${name}.js`)).href);
  for await (const figure of measure() as AsyncIterable<Figure>) {
    const { work, limit, unit } = BUDGETS[figure.budget];
    const budget = shown(limit * (figure.allowance ?? 1));
    row(
      work,
      figure.size,
      `${shown(figure.value)} ${unit}`,
      `${budget} ${unit}`,
      holds(figure) ? 'yes' : 'NO',
    );
    measured.add(figure.budget);
  }
}

for (const name of names) {
  // The others take minutes, and are still worth having.
  await report(name).catch((error: unknown) => {
    console.error(`The ${name} benchmark failed.`, error);
    process.exitCode = 1;
  });
}
for (const [id, { work, limit, unit }] of asked.length > 0 ? [] : Object.entries(BUDGETS)) {
  if (!measured.has(id)) row(work, '', 'not measured', `${shown(limit)} ${unit}`, '');
}
