// Tells a file's format by what it holds, and by its name where that cannot say.
import { isUtf8 } from 'node:buffer';
import { Unreadable } from '../errors.js';
import { readCsv } from './csv.js';
import type { Grid } from './grid.js';
import type { Source } from './source.js';
import { textOf } from './text.js';

export type Opened =
  | { readonly format: 'grids'; readonly grids: readonly Grid[] }
  | { readonly format: 'xml' | 'gcs' | 'commands'; readonly text: string };

interface Opening extends Source {
  readonly options: { readonly encoding?: string };
  readonly remarks: Set<string>;
}

const [ZIP, OLD_OFFICE, LZMA] = ['504b0304', 'd0cf11e0', '5d00'];

/** How JSON and YAML start, after any comments. */
const LIST_START = /^(\[\s*($|\{)|\{|---\s*$|commands:|-\s+(&\w+ )?\{? ?\w+: )/;
/** The line under the header of a Markdown table. */
const TABLE_RULE = /^[ |:]*-+[ :]*\|[ |:]*-[-| :]*$/m;
/** Text copied from a chat or a wiki comes in a code fence. Without it, the lines keep their numbers. */
const CODE_FENCE = /^```\w*(?=[\r\n])|(?<=[\r\n])```(?=[\r\n]{0,9}$)/g;

function formatOf(file: string, text: string): 'markdown' | 'xml' | 'gcs' | 'commands' | 'csv' {
  const start = /^ *[^#\s].*/m.exec(text)?.[0].trim() ?? '';
  if (/\.(md|markdown)$/i.test(file)) return 'markdown';
  if (text.trimStart().startsWith('<')) return 'xml';
  if (/\.gcs$/i.test(file) || (start.startsWith('{') && /"total_points"\s*:/.test(text))) return 'gcs';
  if (/\.(ya?ml|jsonl?|ndjson)$/i.test(file) || LIST_START.test(start)) return 'commands';
  // After a quotation mark, a table could be part of a note in a CSV file.
  return TABLE_RULE.test(text.slice(0, 2 ** 16).split('"', 1)[0]!) ? 'markdown' : 'csv';
}

function textIn(bytes: Buffer, { options, remarks }: Opening): string {
  const encoding = options.encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const advice = 'Save the file as UTF-8, or name its encoding, such as --encoding utf-16le.';
  const refusal = (row: number, found: string): Error =>
    new Unreadable(`This is no workbook, and not text: it has ${found}. ${advice}`, { row }, 'encoding');
  const text = textOf(bytes, refusal, encoding);
  // UTF-16, which its byte-order mark gives away, has two bytes to a letter.
  if (!options.encoding && encoding !== 'utf-8' && text.length === bytes.length)
    remarks.add('The text is read as Windows-1252. If its letters look wrong, name its encoding with --encoding.');
  return text.replace(CODE_FENCE, '');
}

/**
 * Each reader is loaded only for its own format.
 * @param headings how many of a row's cells are names of columns
 */
export async function openFile(
  bytes: Buffer,
  opening: Opening,
  headings: (cells: string[]) => number,
): Promise<Opened> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP || signature === OLD_OFFICE) {
    const { readWorkbook } = await import('./workbook.js');
    return { format: 'grids', grids: await readWorkbook(bytes, opening, signature === ZIP) };
  }
  const plain = signature.startsWith(LZMA) ? await (await import('./lzma.js')).unpackLzma(bytes, opening) : bytes;
  const text = textIn(plain, opening);
  if (!text.trim()) throw new Unreadable('The file is empty.');
  const format = formatOf(opening.file, text);
  if (format === 'csv') return { format: 'grids', grids: [await readCsv(text, opening, headings)] };
  if (format !== 'markdown') return { format, text };
  return { format: 'grids', grids: await (await import('./markdown.js')).readMarkdown(text, opening) };
}
