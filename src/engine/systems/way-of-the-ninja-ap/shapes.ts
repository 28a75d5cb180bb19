import type { ApBoard } from './board.ts';
import type { Entry } from './schemas/entry.ts';
import type { Orders } from './schemas/orders.ts';
import type { Rulebook } from './schemas/rulebook.ts';
import type { Ruling } from './schemas/ruling.ts';
import type { Sheet } from './schemas/sheet.ts';
import type { State } from './state.ts';

export interface Ap {
  rulebook: Rulebook;
  entry: Entry;
  sheet: Sheet;
  orders: Orders;
  ruling: Ruling;
  state: State;
  board: ApBoard;
}
