import type { ShownReport } from '../../../engine/battle/screen.ts';
import type { Desk } from '../desk.ts';

const ORDERED_ACTION = /^@[^/]*\/\d+$/;

/** The chosen report, or the first action's while none is chosen. */
export function shownReport({ screen: { reports }, reportId }: Desk): ShownReport | undefined {
  return (
    reports.find(({ id }) => id === reportId) ??
    reports.find(({ id }) => ORDERED_ACTION.test(id)) ??
    reports[0]
  );
}
