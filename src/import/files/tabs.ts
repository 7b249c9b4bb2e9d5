import type * as SheetJs from '@e965/xlsx';
import type { Cell, Grid, Row } from './grid.js';

export interface Workbook {
  readonly bytes: Uint8Array;
  /** Whether to read cells that have no value. In an ods file they can be a thousand million. */
  readonly stubs: boolean;
  readonly most: { readonly cells: number; readonly text: number };
}

/** Every tab as a grid, or else the limit that the workbook is past. It runs in a thread, on its arguments alone. */
export function tabsOf(library: typeof SheetJs, { bytes, stubs, most }: Workbook): Grid[] | keyof Workbook['most'] {
  const options = { dense: true, nodim: true, cellNF: true, cellText: false, cellHTML: false, sheetStubs: stubs };
  const book = library.read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options);
  const formats = library.SSF as { is_date(format: string): boolean; format(format: string, value: number): string };
  const epoch = book.Workbook?.WBProps?.date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const errors: Record<number, string> = { 0: '#NULL!', 7: '#DIV/0!', 15: '#VALUE!', 23: '#REF!', 42: '#N/A' };

  const kinds = new Map<string, 'number' | 'date' | 'duration'>();
  const dates = new Map<number, string>();

  function numberIn(value: number, format: string): Cell {
    if (!kinds.has(format)) {
      const isDuration = /^[^dy]*:[^dy]*$/i.test(format.replace(/\[\$.*?\]/g, ''));
      kinds.set(format, !formats.is_date(format) ? 'number' : isDuration ? 'duration' : 'date');
    }
    const kind = Math.abs(value) > 3e6 ? 'number' : kinds.get(format);
    // Sums of decimals carry binary noise that the spreadsheet does not show.
    if (kind === 'number') return Number.isInteger(value) ? value : Number(value.toFixed(8));
    if (kind === 'duration') return formats.format('[h]:mm', value);
    if (!dates.has(value))
      dates.set(
        value,
        new Date(epoch + Math.round(value * 86_400) * 1_000).toISOString().replace('T00:00:00.000Z', ''),
      );
    return dates.get(value)!;
  }

  function cellOf({ t: type, v: value, f: formula, z: format = 'General' }: SheetJs.CellObject): Cell {
    if (type === 'z') return formula ? '#UNCALCULATED' : '';
    if (type === 'e') return errors[value as number] ?? '#ERROR!';
    if (type === 'b' || formula === 'TRUE()' || formula === 'FALSE()') return value ? 'TRUE' : 'FALSE';
    return typeof value === 'number' ? numberIn(value, String(format)) : String(value ?? '').trim();
  }

  // The library leaves the name of an ods tab escaped.
  const escaped: Record<string, string> = { '&amp;': '&', '&apos;': "'", '&quot;': '"', '&lt;': '<', '&gt;': '>' };
  const nameOf = (sheet: string): string => sheet.replace(/&\w+;/g, (entity) => escaped[entity] ?? entity);

  const grids: Grid[] = [];
  let [spanned, text] = [0, 0];
  for (const sheet of book.SheetNames) {
    const tab = book.Sheets[sheet];
    if (!tab) throw new Error(`its tab "${sheet}" is damaged`);
    const rows: (Row & { cells: Cell[] })[] = [];
    let width = 0;
    (tab['!data'] as (SheetJs.CellObject | undefined)[][] | undefined)?.forEach((objects, index) => {
      const cells: Cell[] = [];
      objects.forEach((object, column) => {
        const cell = object ? cellOf(object) : '';
        if (cell !== '') cells[column] = cell;
        // A workbook stores a repeated text once.
        if (typeof cell === 'string') text += cell.length;
      });
      if (cells.length > 0) rows.push({ number: index + 1, cells });
      width = Math.max(width, cells.length);
    });
    const last = rows.at(-1)?.number ?? 0;
    const merges = (tab['!merges'] ?? [])
      .map(({ s, e }) => ({
        top: s.r + 1,
        bottom: Math.min(e.r + 1, last),
        left: s.c,
        right: Math.min(e.c, width - 1),
      }))
      .filter(({ top, bottom, left, right }) => top <= bottom && left <= right);
    const merged = merges.reduce((sum, each) => sum + (each.bottom - each.top + 1) * (each.right - each.left + 1), 0);
    spanned += Math.max(rows.length * width, merged);
    if (spanned > most.cells) return 'cells';
    if (text > most.text) return 'text';
    for (const { cells } of rows) for (let column = 0; column < width; column++) cells[column] ??= '';
    grids.push({ sheet: nameOf(sheet), rows, merges });
  }
  return grids;
}
