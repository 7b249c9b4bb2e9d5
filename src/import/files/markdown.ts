import type MarkdownIt from 'markdown-it';
import { Unreadable } from '../errors.js';
import { checkCells, checkSize, type Grid, type Row } from './grid.js';
import type { Source } from './source.js';
import { inThread } from './thread.js';

/** A table, and the text around it. */
interface Section {
  /** The headings over the table, from the outermost. */
  headings: string[];
  readonly rows: Row[];
  hasTable: boolean;
}

/** A heading after a table starts the next section. It runs in a thread, on its arguments alone. */
function sectionsOf(Parser: typeof MarkdownIt, text: string): Section[] {
  // What is struck through keeps its marks, so that it is never read as an amount.
  const tokens = new Parser().disable('strikethrough').parse(text, {});
  const lines = text.split(/\r\n?|\n/);
  const sections: Section[] = [{ headings: [], rows: [], hasTable: false }];
  const headings: string[] = [];
  const plain = ({ children }: (typeof tokens)[number]): string =>
    (children ?? [])
      .map(({ type, content }) => (type.endsWith('break') ? '\n' : content))
      .join('')
      .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1');

  let cells: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const { type, map } = token;
    if ((type === 'heading_open' || type === 'table_open') && sections.at(-1)!.hasTable)
      sections.push({ headings: [], rows: [], hasTable: false });
    const section = sections.at(-1)!;
    const opener = tokens[at - 1];
    if (type === 'table_open') Object.assign(section, { headings: headings.filter(Boolean), hasTable: true });
    else if (type === 'tr_open') section.rows.push({ number: map![0] + 1, cells: (cells = []) });
    else if (type === 'tr_close') {
      // Markdown drops the cells that the header has no column for, and an import must not.
      const written = lines[section.rows.at(-1)!.number - 1]!.replace(/^[\s>]*\||\|\s*$/g, '').split(/(?<!\\)\|/);
      for (const cell of written.slice(cells.length)) cells.push(cell.trim());
    } else if (type === 'inline' && /^t[hd]$/.test(opener!.tag))
      cells.push(
        plain(token)
          .replace(/ *<br ?\/?> */gi, '\n')
          .trim(),
      );
    else if (type === 'inline') {
      const said = plain(token);
      if (opener!.type === 'heading_open') headings[(headings.length = Number(opener!.tag[1])) - 1] = said;
      for (const [line, each] of said.split('\n').entries())
        section.rows.push({ number: map![0] + line + 1, cells: [each.trim()], isProse: true });
    }
  }
  return sections;
}

/** Each table is called by the nearest heading that tells it from the others. */
function namesOf(tables: readonly Section[]): string[] {
  const counts = new Map<string, number>();
  for (const { headings } of tables)
    for (const each of new Set(headings)) counts.set(each, (counts.get(each) ?? 0) + 1);
  const taken = new Map<string, number>();
  return tables.map(({ headings }) => {
    const name = headings.findLast((each) => counts.get(each) === 1) ?? headings.at(-1) ?? 'Table';
    const count = taken.set(name, (taken.get(name) ?? 0) + 1).get(name)!;
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** Properties above the text, as note-taking programs write them. Without their rules, they are lines of text. */
const FRONT_MATTER = /^---(\r?\n[^]*?\n)---(?=\r?\n)/;

/** A grid for each table. A row's number is its line. */
export async function readMarkdown(text: string, { file }: Source): Promise<Grid[]> {
  checkCells(file, Buffer.from(text), '|');
  const sections = await inThread(file, 'markdown-it', sectionsOf, () => text.replace(FRONT_MATTER, '$1'));
  const tables = sections.filter(({ hasTable }) => hasTable);
  if (tables.length === 0)
    throw new Unreadable('The text has no table. A Markdown table has a line such as |---|---| under its header.');
  const names = namesOf(tables);
  const after = sections.at(-1)!.hasTable ? [] : sections.at(-1)!.rows;
  return tables.map((table, index) => {
    const rows = table.rows.concat(table === tables.at(-1) ? after : []).filter(({ cells }) => cells.some(Boolean));
    for (const { cells } of rows) checkSize(file, rows.length, cells.length);
    return { rows, ...(tables.length > 1 && { sheet: names[index] }) };
  });
}
