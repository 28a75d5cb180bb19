import { unwrap } from '../api.ts';
import { libraryApi } from '../library/library-state.ts';
import type { SheetFormProps } from './SheetForm.tsx';

type Rules = Pick<SheetFormProps, 'forumId' | 'battleId' | 'rulebookId'>;

/** Why a battle would refuse this sheet, in the form's own words. Null if it would not. */
export async function sheetFault({ forumId, ...rules }: Rules, sheet: object): Promise<string | null> {
  const json = { ...rules, sheet };
  return (await unwrap(libraryApi['sheet-check'].$post({ param: { forumId }, json }))).refusal;
}
