import type { System } from '../core/system.ts';
import { choiceIn } from './choices.ts';
import { entryFieldsOf } from './fields.ts';
import type { Table } from './table.ts';
import { shownCell } from './values.ts';

const SAID_BY_HEADINGS = ['discipline', 'rank'];

/** The discipline in "Taijutsu techniques", or the rank in "B-Rank jutsu". */
export function choiceInHeading(system: System, key: string, heading: string): unknown {
  const schema = entryFieldsOf(system).get(key)?.schema ?? {};
  return choiceIn(heading.replace(/ (?:jutsus?|techniques|list)$/i, ''), schema);
}

/** Lists are often grouped under headings, or a sheet each. What those say becomes a column of its own. */
export function withHeadings(system: System, table: Table): Table {
  return SAID_BY_HEADINGS.reduce((before, key): Table => {
    let current =
      choiceInHeading(system, key, before.name) ?? choiceInHeading(system, key, before.title ?? '');
    const column = before.rows.map(({ cells, setAside }) => {
      const [heading, second] = setAside === undefined ? [] : cells.map(shownCell).filter(Boolean);
      if (heading !== undefined && second === undefined)
        current = choiceInHeading(system, key, heading) ?? current;
      return setAside === undefined ? current : undefined;
    });
    if (current === undefined) return before;
    const place = before.headers.length;
    return {
      ...before,
      headers: [...before.headers, `Heading (${key})`],
      fromHeadings: [...(before.fromHeadings ?? []), [place, key]],
      rows: before.rows.map((row, at) => ({
        ...row,
        cells: Object.assign([...row.cells], { [place]: column[at] }),
      })),
    };
  }, table);
}
