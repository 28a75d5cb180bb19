import { readJson } from '../../../engine/core/json.ts';
import { LIMITS } from '../../../engine/core/limits.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import type { System } from '../../../engine/core/system.ts';
import { withHeadings } from '../../../engine/exchange/headings.ts';
import { readPack } from '../../../engine/exchange/pack.ts';
import type { Source } from '../../../engine/exchange/plan.ts';
import { headersIn, tableOfGrid, tablesOfJson, type Table } from '../../../engine/exchange/table.ts';
import { tableOfTemplates } from '../../../engine/exchange/templates.ts';
import { gridOfText, separatorOf } from './delimited.ts';
import { isWorkbook, sheetsOf } from './workbook.ts';

/** "[b]" and "[[b]" open a forum post, not a list. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[{"\]/]|null|\[\s*["\d\]]))/;

function textOf(bytes: Uint8Array): string {
  const wayOut =
    'In a spreadsheet, save it as "CSV UTF-8" or as .xlsx. In a text editor, choose the encoding UTF-8.';
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`This is not UTF-8 text, so its letters could come out wrong. ${wayOut}`);
  }
  if (text.includes('\0')) throw new Refusal(`This is not UTF-8 text: it holds zero bytes. ${wayOut}`);
  return text;
}

function sourceOf(system: System, tables: Table[]): Source {
  const known = ({ headers }: Table): number => Math.min(headersIn(system, headers, new Set()), 2);
  const [first, ...others] = tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => withHeadings(system, table))
    .sort((a, b) => known(b) - known(a));
  if (!first)
    throw new Refusal('There are no entries in this. It needs a row, a record or a template for each.');
  return { tables: [first, ...others] };
}

/** What a file or a paste holds, told by its content. `mapped` has the editor's own headers, squashed. */
export async function readSource(
  system: System,
  fileName: string,
  bytes: Uint8Array,
  mapped: ReadonlySet<string>,
): Promise<Source> {
  if (bytes.length > LIMITS.importBytes)
    throw new Refusal(
      `This is over the limit of ${LIMITS.importBytes / 1e6} MB. Import it in parts.`,
      'over-limit',
    );
  if (isWorkbook(bytes)) {
    const sheets = await sheetsOf(bytes);
    return sourceOf(
      system,
      sheets.map(({ name, grid }) => tableOfGrid(system, name, grid, mapped)),
    );
  }
  // Discord's code fences come along with what is copied from it. Their lines stay, so that row numbers hold.
  const text = textOf(bytes).replace(/^```\w*(?=[\r\n])|(?<=[\r\n])```(?=\s*$)/g, '');
  if (/\.(?:jsonc?|hantei-pack)$/i.test(fileName) || JSON_START.test(text)) {
    const json = readJson(text, 'The file');
    const pack = readPack(json);
    return pack ? { pack } : sourceOf(system, tablesOfJson(system, json, mapped));
  }
  const separator = separatorOf(text, (cells) =>
    headersIn(
      system,
      cells.filter((cell) => !cell.includes(':')),
      mapped,
    ),
  );
  const isTable = /\.[ct]sv$/i.test(fileName) || separator.headers > (separator.mark === '|' ? 2 : 1);
  const templates = isTable ? null : tableOfTemplates(system, text, mapped);
  return sourceOf(system, [templates ?? tableOfGrid(system, '', gridOfText(text, separator.mark), mapped)]);
}
