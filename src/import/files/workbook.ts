import { zipSync } from 'fflate';
import { DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { tooManyBytes, Unreadable } from '../errors.js';
import { checkSize, MOST_CELLS, tooManyCells, type Grid } from './grid.js';
import { unpacksPast, type Source } from './source.js';
import { tabsOf, type Workbook } from './tabs.js';
import { inThread } from './thread.js';
import { MOST_UNPACKED, xmlPartsOf } from './zip.js';

/** SheetJS loads faster without its code pages, which only xls needs. */
const [WHOLE, CORE] = ['@e965/xlsx', '@e965/xlsx/dist/xlsx.core.min'];

const most = { cells: MOST_CELLS, text: LIMITS.importBytes };

const ODS_TAG = /<\w+:(table-row|table-cell|s)\b([^<>]*)>/g;

/** An ods file writes a run of equal rows, cells or spaces once, with a count, and the library spells each run out. */
function checkRuns(file: string, xml: string): void {
  let [rows, cells, spaces] = [1, 0, 0];
  for (const [, tag, attributes = ''] of xml.matchAll(ODS_TAG)) {
    const count = Number(/(?:-repeated|:c)\s*=\s*["'](\d+)/.exec(attributes)?.[1] ?? 1);
    if (tag === 'table-row') rows = count;
    else if (tag === 's') spaces += count;
    else if (!attributes.endsWith('/') || attributes.includes('value')) cells += rows * count;
  }
  if (cells > MOST_CELLS) throw tooManyCells(file);
  if (spaces > MOST_UNPACKED) throw unpacksPast(file, MOST_UNPACKED);
}

/** The library makes a cell for each one that a link covers, which can be whole columns. */
function blankLinks(xml: Buffer): void {
  const [start, end] = [xml.indexOf('<hyperlinks>'), xml.lastIndexOf('</hyperlinks>')];
  if (start >= 0 && start < end) xml.fill(' ', start + '<hyperlinks>'.length, end);
}

/** The library gets only the parts that were counted, in a zip file that it need not unpack. */
async function checkedZip(bytes: Buffer, source: Source): Promise<Workbook> {
  const parts = await xmlPartsOf(bytes, source);
  const ods = parts['content.xml'];
  if (ods) checkRuns(source.file, ods.toString('latin1'));
  else if (!Object.keys(parts).some((name) => /workbook\d*\.xml$/i.test(name))) throw new Error('it has no tabs');
  Object.values(parts).forEach(blankLinks);
  return { bytes: zipSync(parts, { level: 0 }), stubs: !ods, most };
}

/** An xlsx or ods workbook, which is a zip file, or an xls one. */
export async function readWorkbook(bytes: Buffer, source: Source, isZip: boolean): Promise<Grid[]> {
  const { file } = source;
  try {
    const workbook = async (): Promise<Workbook> => (isZip ? checkedZip(bytes, source) : { bytes, stubs: false, most });
    const grids = await inThread(file, isZip ? CORE : WHOLE, tabsOf, workbook);
    if (grids === 'cells') throw tooManyCells(file);
    if (grids === 'text') throw tooManyBytes(`The text in ${file}`);
    for (const { rows } of grids) checkSize(file, rows.length, rows[0]?.cells.length ?? 0);
    return grids;
  } catch (error) {
    if (error instanceof DaybookError) throw error;
    const { message } = error as Error;
    if (/password|encrypt/i.test(message)) throw new Unreadable('The workbook has a password. Save it without one.');
    throw new Unreadable(`It cannot be read as a workbook (${message}). Save it as xlsx, ods or CSV.`);
  }
}
