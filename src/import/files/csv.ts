import { Readable } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { Unreadable } from '../errors.js';
import { checkCells, checkSize, type Grid, type Row } from './grid.js';
import type { Source } from './source.js';
import { LINE_END } from './text.js';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 2 ** 16;

const AS_PEOPLE_WRITE: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Only the header can be trusted for this: titles have no delimiter, and amounts and notes have commas. */
function delimiterOf(text: string, headings: (cells: string[]) => number): string {
  const lines = text.slice(0, CHUNK_BYTES).split(LINE_END, 100);
  const readings = lines.flatMap((line) =>
    DELIMITERS.map((delimiter) => {
      const [cells = []] = parseText(line, { ...AS_PEOPLE_WRITE, delimiter, skip_records_with_error: true });
      return { delimiter, score: cells.length > 1 ? headings(cells) : -1, width: cells.length };
    }),
  );
  const best = readings.reduce((a, b) =>
    b.score > a.score || (b.score === 0 && a.score === 0 && b.width > a.width) ? b : a,
  );
  return best.delimiter;
}

/** A spreadsheet may save a million rows of bare delimiters below the data. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\r\n '.includes(text[end - 1]!)) end--;
  return text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** @param headings how many of a row's cells are names of columns */
export async function readCsv(
  text: string,
  { file, pause }: Source,
  headings: (cells: string[]) => number,
): Promise<Grid> {
  const delimiter = delimiterOf(text, headings);
  const bytes = Buffer.from(withoutEmptyEnd(text));
  checkCells(file, bytes, delimiter);
  const rows: Row[] = [];
  const parser = parse({ ...AS_PEOPLE_WRITE, delimiter });
  let number = 0;
  try {
    const records = Readable.from(chunksOf(bytes)).pipe(parser);
    for await (const record of records as AsyncIterable<string[]>) {
      checkSize(file, ++number, record.length);
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ number, cells });
      await pause();
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'A quotation mark opens here and never closes' : error.message;
    throw new Unreadable(`${cause}.`, { row: parser.info.records + 1 });
  }
  return { rows, delimiter };
}
