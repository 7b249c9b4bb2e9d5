// Everything else that users call, through the built product, on a small campaign and a large one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, ID, scratch } from './campaigns.js';
import { cli, served } from './product.js';
import { rebalance } from './targets.js';
import { inTurns, ms, printTable, timed } from './timing.js';

const SIZES = [1_000, 100_000];

/** Each call's median time, at each size. */
async function table(
  title: string,
  callsAt: (size: number) => Promise<[Record<string, () => unknown>, (() => unknown)?]>,
) {
  const columns = [];
  for (const size of SIZES) {
    const [calls, done] = await callsAt(size);
    columns.push(
      await inTurns(3, Object.fromEntries(Object.entries(calls).map(([what, call]) => [what, () => timed(call)]))),
    );
    await done?.();
  }
  const rows = Object.keys(columns[0]).map((what) => [what, ...columns.map((column) => ms(column[what]))]);
  printTable(title, ['', ...SIZES.map((size) => `${size.toLocaleString('en')} entries`)], rows);
}

async function overHttp(size: number) {
  const server = await served((await fixture('bxp', size)).daybook());
  const call = (path: string, body?: unknown) => () => server.call(`/campaigns/${ID}${path}`, body);
  const { today, sessions } = JSON.parse(await call('')());
  const [early] = JSON.parse(await call('/entries?type=grant-xp&character=ada&limit=1')()).entries;
  const undone = async (command: unknown) => {
    const { seq } = JSON.parse(await call('/commands', command)());
    await call('/commands', { type: 'undo', seq })();
    await call('/characters/ada')();
  };
  const calls = {
    'Sheet as of a day': call(`/characters/ada?day=${today >> 1}`),
    'Sheet as of an entry': call(`/characters/ada?seq=${size >> 1}`),
    'Sheet as of a game session': call(`/characters/ada?session=${sessions >> 1}`),
    'A command, and its undo': () => undone({ type: 'grant-xp', character: 'ada', amount: 5 }),
    'A command backdated to day 1, and its undo': () =>
      undone({ type: 'grant-xp', character: 'ada', amount: 5, day: 1 }),
    'An amendment of an early entry, and its undo': () =>
      undone({ type: 'amend', seq: early.seq, with: { type: 'grant-xp', amount: 9_999 } }),
    Party: call('/reports/party'),
    Findings: call('/findings'),
    'What next': call('/reports/next?character=ada'),
    "A page of the campaign's history": call('/reports/history?order=newest'),
    'A search that finds nothing': call('/reports/history?order=newest&search=basilisk'),
    'Explain a level': call('/reports/explain?character=ada&path=skills.oration.level'),
    'Compare two points': call(`/reports/compare?character=ada&fromDay=${today >> 1}`),
    'Rebalance report, three modes': call('/reports/rebalance', { patch: rebalance('').patch }),
    'History of the rules': call('/reports/rule-changes'),
    'Recap of a game session': call(`/reports/recap?session=${sessions}`),
    Fairness: call('/reports/fairness'),
    Downtime: call('/reports/downtime'),
    'Series for charts': call('/reports/series?character=ada'),
    'Chronicle, as HTML': call('/reports/chronicle?format=html'),
    'Workbook, as xlsx': call('/reports/workbook?format=xlsx'),
  };
  return [calls, server.stop] as const;
}

async function onTheCommandLine(size: number) {
  const store = (await fixture('bxp', size)).daybook();
  const [exported, log] = ['export.jsonl', 'log.csv'].map((name) => join(scratch, name));
  writeFileSync(exported, cli(store, 'export', ID));
  const rows = Array.from(
    { length: size / 2 },
    (_, row) => `Hero ${row % 6},${row % 5 === 4 ? -30 : 10 + (row % 90)},Night ${row}`,
  );
  writeFileSync(log, ['Character,XP,Note', ...rows].join('\n'));
  const balances = Array<number>(6).fill(0);
  const totalled = rows.map((row, at) => `${row},${(balances[at % 6] += Number(row.split(',')[1]))}`);
  const checked = join(scratch, 'checked.csv');
  writeFileSync(checked, ['Character,XP,Note,Balance', ...totalled].join('\n'));
  let made = 0;
  const imported = (file: string) => () => {
    const fresh = join(scratch, `${size}-${made++}.db`);
    cli(fresh, 'new', ID, '--system', 'custom');
    cli(fresh, 'import', ID, file);
  };
  const calls = {
    '`sheet`': () => cli(store, 'sheet', ID, 'ada'),
    '`do ... grant-xp`': () => cli(store, 'do', ID, 'grant-xp', 'ada', '--amount', '5'),
    '`rebalance --preview`': () => cli(store, 'rebalance', ID, 'priest-spell-casting', '500', '--preview'),
    '`history --format csv`, all of one character': () => cli(store, 'history', ID, 'ada', '--format', 'csv'),
    '`export`': () => cli(store, 'export', ID),
    '`verify`': () => cli(store, 'verify', ID),
    '`restore`': () => cli(join(scratch, `${size}-${made++}.db`), 'restore', exported),
    '`new`, then `import` of half as many rows': imported(log),
    'The same, with a running total to check': imported(checked),
  };
  return [calls] as const;
}

export async function survey(): Promise<void> {
  await table('Over HTTP, with the campaign open', overHttp);
  await table('On the command line, as a whole process', onTheCommandLine);
}
