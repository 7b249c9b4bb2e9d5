import { utils, write } from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { previewImport, runImport } from '../../src/import/importer.js';
import { emptyClub } from '../campaigns/club.js';
import { GM } from '../support/game.js';

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** Ivo closes with 925 xp and 62.25 gold, and Søren with 300 xp. The rows are not in date order. */
export const LOG = lines(
  'Date,Character,XP,Gold,Note',
  '2025-03-28,Ivo,300,80,Crossed the fen',
  '2025-03-28,Søren Éa,300,,Crossed the fen',
  '2025-04-19,Ivo,-700,-17.75,"Lessons, with a hermit"',
  '2025-04-05,Ivo,1325,,Raised the bell',
);
export const CLOSING = { ivo: [925, 62.25], 'soren-ea': [300, 0] };

/** A campaign to import into. */
export async function campaign(system = 'custom', fields = {}) {
  const campaigns = await emptyClub();
  await campaigns.create({ id: 'fen', system, ...fields }, GM);
  const job = (content, { file = 'log.csv', ...options } = {}) => ({ file, bytes: Buffer.from(content), options });
  const ledger = () => campaigns.read('fen');
  const preview = async (content, options?) =>
    (await previewImport(campaigns, 'fen', job(content, options), GM)).summary;
  return {
    ledger,
    preview,
    record: (request) => campaigns.execute('fen', request, { actor: GM }),
    import: async (content, options?) =>
      (await runImport(campaigns, 'fen', job(content, options), { actor: GM })).summary,
    faults: async (content, options?) =>
      (await preview(content, options)).faults.map(({ row, column, cause }) => `${row} ${column}: ${cause}`),
    sheet: async (character, day?) => JSON.parse(JSON.stringify((await ledger()).sheet(character, day))),
    types: async (after = 1) => (await ledger()).entries(after).map(({ type }) => type.replace(/\.v\d+$/, '')),
    /** Each character's pools, in the order of the rules. */
    async balances() {
      const now = await ledger();
      const pools = [...now.deciders.poolsUnder(now.rules()).keys()];
      return Object.fromEntries(
        now.characters().map((id) => [id, pools.map((pool) => now.character(id).pools.get(pool) ?? 0)]),
      );
    },
  };
}

/** The balances that a file gives a new `custom` campaign. */
export async function closing(content, options?) {
  const fen = await campaign();
  await fen.import(content, options);
  return fen.balances();
}

export const errorsIn = async (content, options?) => (await campaign()).faults(content, options);

/** A table on one line: rows end at " / ". */
export const table = (text) => lines(...text.split(' / '));

/** An xlsx file of some tabs, each given as `table` takes it. "<" and "^" merge a cell with the one left or above. */
function workbook(tabs) {
  const book = utils.book_new();
  for (const [name, text] of Object.entries<string>(tabs)) {
    const rows = parse(table(text), { relax_column_count: true });
    const merges = [];
    for (const [r, row] of rows.entries())
      for (const c of row.keys()) {
        let [right, bottom] = [c, r];
        while (row[right + 1] === '<') right++;
        while (rows[bottom + 1]?.[c] === '^') bottom++;
        if (!['<', '^'].includes(row[c]) && right + bottom > c + r)
          merges.push({ s: { r, c }, e: { r: bottom, c: right } });
      }
    const valueOf = (cell) => (['', '<', '^'].includes(cell) ? null : /^-?[\d.]+$/.test(cell) ? Number(cell) : cell);
    utils.book_append_sheet(
      book,
      { ...utils.aoa_to_sheet(rows.map((row) => row.map(valueOf))), '!merges': merges },
      name,
    );
  }
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}

export const fileOf = (content) => (typeof content === 'string' ? table(content) : workbook(content));

/** What a file gives, as "ivo 150 12.5, wren 80 0", or else its faults. */
async function outcomeOf(content, options?, fields?) {
  const { faults, balances } = await (await campaign('custom', fields)).preview(fileOf(content), options);
  if (faults.length > 0)
    return faults
      .map(({ sheet, row, column, cause }) => `${[sheet, row, column].filter(Boolean).join(' ')}: ${cause}`)
      .join('\n');
  const told = balances.map(({ character, pools }) =>
    [character, ...Object.values(pools)].join(' ').replace(/ 0$/, ''),
  );
  return told.sort().join(', ');
}

/** Each case is a name, a file, the balances or the fault that it gives, and any options. */
export const cases = (...all: [string, string | object, string | RegExp, object?][]) =>
  test.each(all.map(([name, file, expected, options = {}]) => [name, file, expected, options]))(
    '%s',
    async (_, file, expected, options) => {
      const outcome = await outcomeOf(file, options);
      expect(outcome).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
    },
  );
