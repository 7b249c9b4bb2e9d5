import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook, { type CellValue, type Sheet } from 'read-excel-file/node';
import { DaybookError, tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { tooManyBytes, Unreadable } from '../errors.js';
import type { Reading } from '../log.js';
import { checkSize, type Cell, type Grid } from './grid.js';

const MOST_UNPACKED = 4 * LIMITS.importBytes;
const MOST_PARTS = 2_000;
/** Deflate packs at most about 1,000 to 1, so one step cannot go far past the limit. */
const STEP_BYTES = 2 ** 13;

/** The workbook's XML parts. They are counted as they unpack, since a zip file can understate its sizes. */
async function unpacked(bytes: Buffer, { file, pause }: Reading): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    if (parts.size >= MOST_PARTS) throw tooLarge(`${file} is past the limit of ${MOST_PARTS} parts in a workbook.`);
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_UNPACKED) throw tooLarge(`${file} unpacks past the limit of ${MOST_UNPACKED / 2 ** 20} MiB.`);
      chunks.push(chunk);
      if (final) parts.set(part.name, strFromU8(Buffer.concat(chunks)));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    await pause();
  }
  return parts;
}

const ROW_NUMBER = /<(?:\w+:)?row\s[^<>]*?\br\s*=\s*["']([^"'<>]*)/g;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["']([^"'<>\d]*)(\d*)[^<>/]*>/g;
const LAST_ROW = 2 ** 20;

const columnNumber = (letters: string): number =>
  [...letters.slice(0, 8)].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills in every cell up to the farthest one, so a single far cell could take all memory. */
function checkReach(file: string, parts: Iterable<string>): void {
  let [rows, columns, spanned] = [0, 0, 0];
  for (const xml of parts) {
    let [lastFilled, last] = [0, 0];
    for (const [, number] of xml.matchAll(ROW_NUMBER)) last = Math.max(last, Number(number) || 0);
    for (const [, letters = '', number] of xml.matchAll(FILLED_CELL)) {
      columns = Math.max(columns, columnNumber(letters));
      lastFilled = Math.max(lastFilled, Number(number));
    }
    [rows, spanned] = [rows + lastFilled, spanned + last];
  }
  checkSize(file, spanned > 2 * LAST_ROW ? spanned : rows, columns);
}

const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const UNCALCULATED = /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** The reader takes `#DIV/0!` and a formula that was never worked out for empty cells. As text they are noticed. */
const withErrorsShown = (xml: string): string =>
  xml.replace(ERROR_CELL, '$1str').replace(UNCALCULATED, '<c $1 t="str"><v>#UNCALCULATED</v></c>');

function cellOf(value: CellValue | null): Cell {
  // Sums of decimals carry binary noise that the spreadsheet does not show.
  if (typeof value === 'number') return Number(value.toFixed(8));
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  return value === null ? '' : String(value);
}

function gridsOf(file: string, sheets: readonly Sheet[]): Grid[] {
  let text = 0;
  return sheets.map(({ sheet, data }) => {
    const rows = data.flatMap((values, index) => {
      const cells = values.map(cellOf);
      // A workbook stores a repeated text once.
      for (const cell of cells) if (typeof cell === 'string') text += cell.length;
      if (text > LIMITS.importBytes) throw tooManyBytes(`The text in ${file}`);
      return cells.some((cell) => cell !== '') ? [{ number: index + 1, cells }] : [];
    });
    return { sheet, rows };
  });
}

export async function readXlsx(bytes: Buffer, reading: Reading): Promise<Grid[]> {
  try {
    const parts = await unpacked(bytes, reading);
    checkReach(reading.file, parts.values());
    const checked = Object.fromEntries(Array.from(parts, ([name, xml]) => [name, strToU8(withErrorsShown(xml))]));
    return gridsOf(reading.file, await readWorkbook(Buffer.from(zipSync(checked, { level: 0 }))));
  } catch (error) {
    if (error instanceof DaybookError) throw error;
    throw new Unreadable(
      `It cannot be read as an xlsx workbook (${(error as Error).message}). Save it as xlsx or CSV.`,
    );
  }
}
