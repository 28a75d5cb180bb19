import { plainRun, type Run } from '../runs.ts';
import type { PostStyle } from '../style.ts';
import { disarm, ZERO_WIDTH_SPACE } from './disarm.ts';
import type { Markup } from './markup.ts';

/** Where the forums' BBCodes differ. */
interface Dialect {
  capitals: boolean;
  strike: string;
  centre: [name: string, value?: string];
  headingSize: number | null;
  tables: boolean;
  spoilerTitles: boolean;
  /** Whether [PLAIN] shows what is inside it as typed. */
  plain: boolean;
  /** For a forum whose cells have no padding of their own. */
  cellPadding: string;
}

const common = {
  capitals: false,
  strike: 'strike',
  tables: true,
  spoilerTitles: true,
  plain: false,
  cellPadding: '',
};

export const DIALECTS = {
  forumotion: { ...common, centre: ['center'], headingSize: 18, cellPadding: '\u2002' },
  gaia: { ...common, centre: ['align', 'center'], headingSize: null, tables: false, spoilerTitles: false },
  xenforo: { ...common, capitals: true, strike: 's', centre: ['center'], headingSize: 5, plain: true },
} satisfies Record<string, Dialect>;

const FULL_WIDTH: Record<string, string> = { '[': '［', ']': '］', '"': '”', '<': '＜' };
/** The semicolon could start a smiley. */
const ENTITIES: Record<string, string> = { '[': `&#91;${ZERO_WIDTH_SPACE}`, ']': `&#93;${ZERO_WIDTH_SPACE}` };

export function bbcode(dialect: Dialect, style: PostStyle): Markup {
  const isOn = (setting: 'tables' | 'spoilerTitles'): boolean =>
    style[setting] === 'usual' ? dialect[setting] : style[setting] === 'yes';
  const spelt = (name: string): string => (dialect.capitals ? name.toUpperCase() : name);
  const open = (name: string, value?: string): string =>
    `[${spelt(name)}${value === undefined ? '' : `=${value}`}]`;
  const close = (name: string): string => `[/${spelt(name)}]`;
  const tag = (inner: string, name: string, value?: string): string =>
    open(name, value) + inner + close(name);

  const escape = (character: string, at: number, line: string): string => {
    // Some forums allow HTML in posts.
    if (character === '<') return /[a-z/!?]/i.test(line.charAt(at + 1)) ? '＜' : character;
    if (character !== '[' && character !== ']') return character;
    const endsPlain = /^\[\s*\/?\s*plain/i.test(line.slice(at, at + 20));
    if (dialect.plain && !endsPlain) return character;
    return (style.brackets === 'entity' && !dialect.plain ? ENTITIES : FULL_WIDTH)[character] ?? character;
  };
  const line = (runs: readonly Run[]): string => {
    const safe = disarm(runs, escape);
    // With every bracket but a tick's replaced, any run that changes has a bracket to protect.
    const bare = dialect.plain
      ? disarm(runs, (character) => (/[[\]]/.test(character) ? '' : character))
      : safe;
    return safe
      .map(({ text, look, colour }, at) => {
        const literal = text.length === bare[at]?.text.length ? text : tag(text, 'plain');
        const looked = look === 'plain' ? literal : tag(literal, look === 'bold' ? 'b' : dialect.strike);
        return colour === null ? looked : tag(looked, 'color', colour);
      })
      .join('');
  };
  const subheading = (text: string): string => line([{ text, look: 'bold', colour: null }]);

  return {
    limit: Infinity,
    line,
    subheading,
    heading(text) {
      const size = style.headingSize ?? dialect.headingSize;
      const [name, value] = dialect.centre;
      return tag(size === null ? subheading(text) : tag(subheading(text), 'size', String(size)), name, value);
    },
    spoiler(title) {
      const label = line([plainRun(title.replace(/[[\]"<]/g, (character) => FULL_WIDTH[character] ?? ''))]);
      return {
        open: isOn('spoilerTitles')
          ? open('spoiler', `"${label}"`)
          : `${tag(label, 'b')}\n${open('spoiler')}`,
        close: close('spoiler'),
      };
    },
    table: isOn('tables')
      ? {
          open: open('table'),
          close: close('table'),
          row: (cells) =>
            tag(cells.map((cell) => tag(line(cell) + dialect.cellPadding, 'td')).join(''), 'tr'),
        }
      : null,
  };
}
