import { addend, showNumber } from '../core/exact.ts';
import { alert, named, strong, type Line } from '../core/line.ts';
import type { Ledger, SeenStanding } from '../core/view.ts';
import type { Block } from './document.ts';

/** "HP 2500 − 100 − 270 = 2130". A blow that goes past 0 is shown whole: "500 − 522 = −22 → 0". */
export function ledgerLine({ pool, start, end, changes }: Ledger): Line {
  if (changes.length === 0) return [`${pool} `, strong(showNumber(end))];
  const total = changes.reduce((value, change) => value + change, start);
  const overshoot = total === end ? '' : `${showNumber(total)} → `;
  return [
    `${pool} ${showNumber(start)}${changes.map(addend).join('')} = ${overshoot}`,
    strong(showNumber(end)),
  ];
}

function joined(lines: Line[], separator: string): Line {
  return lines.flatMap((line, index) => (index === 0 ? line : [separator, ...line]));
}

export function standingsTable(standings: readonly SeenStanding[]): Block[] {
  const rows = standings.map((standing): Line[] => [
    [named(standing), ...(standing.out === null ? [] : [' ', alert(standing.out)])],
    joined(standing.ledgers.map(ledgerLine), ' · '),
    standing.statuses.length === 0 ? [] : [standing.statuses.join('; ')],
    standing.equipment.length === 0 ? [] : [standing.equipment.join(', ')],
  ]);
  const filled = (column: number): boolean => rows.some((row) => row[column]?.length);
  return rows.length === 0
    ? []
    : [{ kind: 'table', rows: rows.map((row) => row.filter((_, at) => filled(at))) }];
}
