export type Meaning =
  | {
      status: 'understood';
      /** "Thrust on Mike". */
      meaning: string;
      /** The ids of the reports that these words became, such as "@Joe/2". */
      about: string[];
      /** For a speed or cost that the player states and the catalog contradicts. */
      warnings: string[];
      /** The rules allow it, but it suggests that the message is someone else's. */
      hurtsAlly?: true;
    }
  | { status: 'chat' }
  | {
      status: 'query';
      /** Fit to send to the player, so it tells them nothing they may not know. */
      problem: string;
      /** The doubtful words. An answer is filed under their folded form. */
      words: string;
      choices: string[];
      /** Whether the words should name a catalog entry, which the moderator may then create or nickname. */
      names: 'entry' | 'target' | 'other';
    };

/** A stretch of a message, by offsets into the text as it was pasted, and what was made of it. */
export type ReadPart = { from: number; to: number } & Meaning;

/** Every line of a message is in some part: nothing is dropped or guessed in silence. */
export interface Reading<Orders> {
  orders: Orders;
  parts: ReadPart[];
}

/** Folded doubtful words to the choice the moderator made, or to null for "this is only chat". */
export type Answers = readonly (readonly [words: string, choice: string | null])[];
