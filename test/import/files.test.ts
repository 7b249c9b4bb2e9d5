import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { openFile } from '../../src/import/files/open.js';
import { campaign, closing, CLOSING, errorsIn, lines, LOG } from './support.js';

async function gridsOf(content, file = 'upload') {
  const opening = { file, options: {}, remarks: new Set<string>(), pause() {} };
  return (await openFile(Buffer.from(content), opening as never, () => 0))['grids'];
}
const cellsIn = ({ rows }) => Object.fromEntries(rows.map(({ number, cells }) => [number, cells]));

// LibreOffice saved these from one workbook.
const saved = (format) => readFileSync(new URL(`files/kinds.${format}`, import.meta.url));

function changed(bytes, name, change) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) }, { level: 1 });
}

describe('a workbook', () => {
  const withSheet = (change) => changed(saved('xlsx'), 'xl/worksheets/sheet1.xml', change);

  test.each(['xlsx', 'ods', 'xls'])(
    'in %s gives every tab, with its merged cells, dates and errors',
    async (format) => {
      const [log, empty, last] = await gridsOf(saved(format));
      expect([log.sheet, empty.sheet, last.sheet]).toEqual(['Log', 'Empty', 'Ivo & co']);
      expect([log, empty, last].map(cellsIn)).toEqual([
        {
          1: ['The fen', '', '', ''],
          3: ['Date', 'Søren', 'Ivo', 'Note'],
          4: ['2025-03-28', 1300, '', 'Up\nand down'],
          5: ['2025-04-05T19:30:00.000Z', 33.33333333, '#DIV/0!', 'TRUE'],
          6: ['3:30', '007', -12.5, ''],
        },
        {},
        { 2: ['', '', 0] },
      ]);
      expect(log.merges).toEqual([
        { top: 1, bottom: 1, left: 0, right: 3 },
        { top: 4, bottom: 4, left: 1, right: 2 },
      ]);
    },
  );

  test('gives the same rows as its CSV', async () => {
    const on = (date) => ({ value: new Date(date), type: Date, format: 'dd/mm/yyyy' });
    const rows = [
      ['Date', 'Character', 'XP', 'Gold', 'Note'],
      [on('2025-03-28'), 'Ivo', 300, 79.9 + 0.1 + 1e-13, 'Crossed the fen'],
      [on('2025-03-28'), 'Søren Éa', '300', null, 'Crossed the fen'],
      [on('2025-04-19'), 'Ivo', -700, -17.75, 'Lessons, with a hermit'],
      [on('2025-04-05'), 'Ivo', 1325, null, 'Raised the bell'],
    ];
    const fen = await campaign();
    await fen.import(await writeWorkbook(rows as never).toBuffer());
    expect(await fen.balances()).toEqual(CLOSING);
    expect((await fen.preview(LOG)).counts.entries).toBe(0);
  });

  test('from an old Mac counts its days from 1904', async () => {
    const mac = changed(saved('xlsx'), 'xl/workbook.xml', (xml) => xml.replace('date1904="false"', 'date1904="true"'));
    expect(cellsIn((await gridsOf(mac))[0])[4][0]).toBe('2029-03-29');
  });

  test.each(['<v/>', ''])('does not take a formula with no saved value for an empty cell', async (value) => {
    const bytes = withSheet((xml) => xml.replace(/<c r="B5".*?<\/c>/, `<c r="B5"><f>1+1</f>${value}</c>`));
    expect(cellsIn((await gridsOf(bytes))[0])[5][1]).toBe('#UNCALCULATED');
  });

  test('with a far cell, or a whole sheet merged or linked, is no larger for it', async () => {
    const [{ rows, merges }] = await gridsOf(
      withSheet((xml) =>
        xml
          .replace('</sheetData>', '<row r="9"><c r="Z9"><v>1</v></c></row></sheetData>')
          .replace('B4:C4', 'B4:XFD1048576')
          .replace('</mergeCells>', '$&<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'),
      ),
    );
    expect([rows.length, merges[1]]).toEqual([6, { top: 4, bottom: 9, left: 1, right: 25 }]);
  });

  test('that unpacks past the limit is refused, even if it understates its size', async () => {
    const zip = Buffer.from(
      zipSync({ 'a.xml': deflateRawSync(Buffer.alloc(81 * 2 ** 20), { level: 1 }) }, { level: 0 }),
    );
    // The part's header says how it is packed at byte 8, and its size at byte 22.
    zip.writeUInt16LE(8, 8);
    zip.writeUInt32LE(81 * 2 ** 20, 22);
    await expect(gridsOf(zip)).rejects.toThrow('upload unpacks past the limit of 80 MiB.');
    zip.writeUInt32LE(1_000, 22);
    await expect(gridsOf(zip)).rejects.toThrow('upload unpacks past the limit of 80 MiB.');
  });

  test('in ods that repeats a cell past the limit is refused', async () => {
    const run =
      '<table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="900" office:value-type="float" office:value="1"/></table:table-row>';
    const bytes = changed(saved('ods'), 'content.xml', (xml) => xml.replace('</table:table>', `${run}</table:table>`));
    await expect(gridsOf(bytes)).rejects.toThrow(/limit of 5,000,000 cells/);
  });

  test.each([
    ['cut short', saved('xlsx').subarray(0, 900)],
    ['cut short in xls', saved('xls').subarray(0, 900)],
    ['another kind of zip file', zipSync({ 'word/document.xml': strToU8('<a/>') })],
  ])('that is %s is a fault', async (_, bytes) => {
    expect(await errorsIn(bytes)).toEqual([expect.stringMatching(/cannot be read as a workbook/)]);
  });
});

describe('text', () => {
  const marked = Buffer.from(`\ufeff${LOG}`, 'utf16le');

  test.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${LOG}`)],
    ['Windows-1252', Buffer.from(LOG, 'latin1')],
    ['UTF-16', marked],
    ['big-endian UTF-16', Buffer.from(marked).swap16()],
  ])('in %s needs no option', async (_, bytes) => {
    expect(await closing(bytes)).toEqual(CLOSING);
  });

  test('in Windows-1252 has its own quotation marks, and says how it was read', async () => {
    const bytes = Buffer.from('Character,XP,Note\nIvo,5,\x93Ivo\x92s\x94 \x805', 'latin1');
    expect(cellsIn((await gridsOf(bytes))[0])[2][2]).toBe('“Ivo’s” €5');
    expect((await (await campaign()).preview(bytes)).remarks).toEqual([expect.stringMatching(/read as Windows-1252/)]);
  });

  test('in UTF-16 with no mark is a fault until it is named', async () => {
    const bytes = Buffer.from(LOG, 'utf16le');
    expect(await errorsIn(bytes)).toEqual([expect.stringMatching(/it has a NUL byte.*--encoding/)]);
    expect(await closing(bytes, { encoding: 'utf-16le' })).toEqual(CLOSING);
  });
});

describe('Markdown', () => {
  const TABLE = ['| Session | XP |', '|--:|:-:|', '| 1 | 5 |'];

  test('gives a table and the text around it, by line, without the markup', async () => {
    const notes = lines(
      '---',
      'tags: fen',
      '---',
      '# [[People/Ivo|Ivo]]',
      '**Gold:** 195',
      '',
      'Session | XP | Note',
      '---|---|---',
      '1 | **1,000** | [The `mill`](https://example.org)<br>a \\| b &amp; c',
      '2 | ~~50~~ | | 7',
      '',
      '- Total: 1000',
    );
    const [grid, other] = await gridsOf(notes.replaceAll('\n', '\r\n'), 'ivo.md');
    expect([grid.sheet, other]).toEqual([undefined, undefined]);
    expect(cellsIn(grid)).toEqual({
      2: ['tags: fen'],
      4: ['Ivo'],
      5: ['Gold: 195'],
      7: ['Session', 'XP', 'Note'],
      9: ['1', '1,000', 'The mill\na | b & c'],
      10: ['2', '~~50~~', '', '7'],
      12: ['Total: 1000'],
    });
  });

  test('calls each of several tables by the heading that tells it from the others', async () => {
    const notes = lines(
      '# Fen',
      '## Ivo',
      '### Log',
      ...TABLE,
      '## Wren',
      '### Log',
      ...TABLE,
      '# More',
      ...TABLE,
      '',
      ...TABLE,
    );
    expect((await gridsOf(notes)).map(({ sheet }) => sheet)).toEqual(['Ivo', 'Wren', 'More', 'More (2)']);
  });

  test('in a note of a CSV file stays a note', async () => {
    expect(await closing(lines('Character,XP,Note', `Ivo,7,"${TABLE.join('\n')}"`))).toEqual({ ivo: [7, 0] });
  });

  test('with no table is a fault', async () => {
    expect(await errorsIn('# Fen\n\nIvo got 5.', { file: 'a.md' })).toEqual([expect.stringMatching(/has no table/)]);
  });
});
