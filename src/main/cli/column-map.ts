import { listOf } from '../../engine/core/names.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { System } from '../../engine/core/system.ts';
import { entryFieldsOf, squash } from '../../engine/exchange/fields.ts';
import { meaningsOfHeader } from '../../engine/exchange/headers.ts';
import { AS_NOTE } from '../../engine/exchange/mapping.ts';
import { columnLetter, type Table } from '../../engine/exchange/table.ts';

/** Reads "cost=Chakra,name=B": a field, and a column by its header, letter or number. */
export function readMap(system: System, table: Table, text: string): Map<number, string> {
  const chosen = new Map<number, string>();
  for (const [field, column] of pairsOfMap(text)) {
    const key =
      meaningsOfHeader(system, field)[0]?.key ?? (squash(field) === 'type' ? 'discipline' : undefined);
    const home = entryFieldsOf(system).has(field) ? field : key;
    if (home === undefined) {
      const keys = [...entryFieldsOf(system).keys()].filter((known) => !known.includes('.'));
      throw new Refusal(`--map: there is no field called "${field}". Use ${listOf(keys, 'or')}.`);
    }
    const spellings = [
      (header: string) => header,
      (_: string, at: number) => columnLetter(at),
      (_: string, at: number) => String(at + 1),
    ];
    const place = spellings
      .map((spelt) => table.headers.findIndex((header, at) => squash(spelt(header, at)) === squash(column)))
      .find((found) => found >= 0);
    if (place === undefined)
      throw new Refusal(`--map: there is no column called "${column}". There are ${listOf(table.headers)}.`);
    if (chosen.has(place) || (home !== 'notes' && [...chosen.values()].includes(home)))
      throw new Refusal(`--map: "${field}=${column}" uses a field or a column for the second time.`);
    chosen.set(place, home === 'notes' && [...chosen.values()].includes(home) ? AS_NOTE : home);
  }
  return chosen;
}

export function pairsOfMap(text: string): [field: string, column: string][] {
  return text
    .split(/,(?=[^,=]*=)/)
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [, field, column] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (field === undefined || column === undefined)
        throw new Refusal(`--map: "${pair}" must be a field and a column, as in cost=Chakra.`);
      return [field.trim(), column.trim()];
    });
}
