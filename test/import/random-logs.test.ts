import { isDeepStrictEqual } from 'node:util';
import { RandomLog } from './random-logs.js';
import { campaign } from './support.js';

/** The first seeds, and later ones that have found faults. */
const SEEDS = [...Array(Number(process.env.LOG_SEEDS ?? 80)).keys(), 141, 289, 458, 558, 651, 934];

const shown = (log, bytes = log.bytes) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b
    ? JSON.stringify(log.tabs, (_, cell) => cell?.cents / 100 || cell)
    : String(bytes);

test('a random log gives its true balances or asks a question, and with one cell changed it is stopped there', async () => {
  const fen = await campaign();
  const [wrong, asked] = [[], []];
  let changed = 0;
  for (const seed of SEEDS) {
    const log = new RandomLog(seed);
    const options = { file: log.isMarkdown ? 'log.md' : 'log.csv' };
    const { faults, balances } = await fen.preview(log.bytes, options);
    const told = (what) => `Seed ${seed} ${what}\n${shown(log)}`;
    if (faults.length > 0) {
      (faults.every(({ option }) => option && option !== 'trust') ? asked : wrong).push(told(faults[0].cause));
      continue;
    }
    const given = Object.fromEntries(balances.map(({ name, pools }) => [name, pools]));
    if (!isDeepStrictEqual(given, log.balances)) wrong.push(told(`gave ${JSON.stringify(given)}`));

    const { figures } = log;
    const checked = figures.filter(({ cell }) => cell.isTotal || cell.countedBy.length > 0);
    if (checked.length === 0) continue;
    const { cell } = log.random.pick(checked);
    cell.cents += log.random.pick([200, 900, 2_000, 27_000]);
    changed++;
    // The row of the cell itself, or else of the first total that counts it.
    const places = figures.filter((each) => each.cell === cell || cell.countedBy.includes(each.cell));
    const stops = (await fen.preview(log.bytes, options)).faults;
    const isThere = stops.some(({ sheet, row }) =>
      places.some((place) => place.row === row && place.tab === (sheet ?? place.tab)),
    );
    if (!isThere) wrong.push(told(`was not stopped at row ${places[0].row}: ${stops[0]?.cause}`));
  }
  expect(wrong).toEqual([]);
  expect(asked.length).toBeLessThan(SEEDS.length / 8);
  expect(changed).toBeGreaterThan(SEEDS.length / 2);
}, 600_000);
