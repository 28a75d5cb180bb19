import type { Command } from '../app/commands.ts';

const FIRST = ['Round', 'Posts', 'Orders', 'Working', 'Rulings', 'Battle'];
const LAST = ['Go to', 'Anywhere'];

function place(group: string): number {
  return FIRST.includes(group) ? FIRST.indexOf(group) - FIRST.length : LAST.indexOf(group) + 1;
}

/** The commands under their headings, with the work of a round first. */
export function byGroup(commands: readonly Command[]): [group: string, commands: Command[]][] {
  return [...new Set(commands.map(({ group }) => group))]
    .sort((a, b) => place(a) - place(b))
    .map((name) => [name, commands.filter(({ group }) => group === name)]);
}
