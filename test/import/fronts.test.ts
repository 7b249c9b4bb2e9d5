import { Cli } from '../cli/support.js';
import { startTestServer } from '../support/server.js';
import { campaign, lines, LOG } from './support.js';

describe('daybook import', () => {
  async function cli(content = LOG) {
    const gm = new Cli();
    await gm.ok('new fen --system custom');
    return { gm, line: `import fen ${gm.file('log.csv', content)}` };
  }

  test('shows the closing balances, and with no terminal records unless it is a dry run', async () => {
    const { gm, line } = await cli();
    expect(await gm.ok(`${line} --dry-run`)).toMatch(/Ivo \(new\) +925 +62\.25\n[^]*Nothing was recorded/);
    expect(await gm.head('fen')).toBe(1);
    expect(await gm.ok(line)).toContain('Recorded 8 entries. To take it all back: daybook do fen undo --seq 2');
    expect(await gm.json(line)).toMatchObject({ recorded: false, counts: { known: 6 } });
  });

  test('on a terminal it asks, and records only what it showed', async () => {
    const { gm, line } = await cli();
    expect((await gm.run(line, { answers: ['n'] })).all).toMatch(/Closing balances[^]*Record 8 entries\? \[y\/N\]/);
    const meanwhile = () => gm.ok('do fen advance-time --days 1').then(() => 'y');
    expect((await gm.run(line, { answers: [meanwhile] })).err).toContain('The campaign is at entry 2, not 1');
    await gm.run(line, { answers: ['y'] });
    expect(await gm.head('fen')).toBe(10);
  });

  test('takes its options, and tells each fault on a line of its own', async () => {
    const { gm, line } = await cli(lines('Tag;Held, Heldin;Gold', '1.2.2025;Ivo;1.250'));
    const { code, err } = await gm.run(`${line} --map Tag=date --map "Held, Heldin=character"`);
    expect([code, ...err.split('\n').map((each) => each.split(':')[0])]).toEqual([
      2,
      'log.csv, row 2, column Gold',
      'log.csv, row 2, column Tag',
      '2 faults. Nothing was recorded.',
      '',
    ]);
    const { balances } = await gm.json(`${line} --map A=date,B=character --dates dmy --decimal comma`);
    expect(balances).toMatchObject([{ character: 'ivo', pools: { gold: 1250 } }]);
  });
});

test('over HTTP, a preview lists faults beside the columns, and an import refuses them', async () => {
  const server = await startTestServer();
  try {
    const { owner } = server;
    await owner.make('/campaigns', { id: 'fen', system: 'custom' });
    const log = lines('Postac,XP', 'Ivo,5');
    expect((await owner.post('/campaigns/fen/import/preview', log)).body).toMatchObject({
      columns: [{ header: 'Postac', meaning: 'note', samples: ['Ivo'] }, { meaning: 'xp' }],
      faults: [{ file: 'upload', row: 1 }],
    });
    expect(await owner.post('/campaigns/fen/import', log)).toMatchObject({ status: 400, body: { code: 'bad-import' } });
    const path = '/campaigns/fen/import?file=a.csv&map=Postac%3Dcharacter';
    expect((await owner.post(path, log, { 'if-match': '"9"' })).status).toBe(412);
    expect(await owner.post(path, log, { 'if-match': '"1"' })).toMatchObject({
      status: 201,
      body: { balances: [{ pools: { xp: 5 } }], rows: [{ name: 'Ivo' }, { origin: { file: 'a.csv', row: 2 } }] },
    });
  } finally {
    await server.close();
  }
});

test('daybook audit checks a file with no campaign, and asks nothing that no sum depends on', async () => {
  const gm = new Cli();
  const log = lines('Date,XP,Balance', '3/4,30,30', '5/4,45,75');
  expect(await gm.ok(`audit ${gm.file('Ivo.csv', log)}`)).toMatch(/Every total agrees[^]*Ivo +75 +75/);
  const { code, err } = await gm.run(`audit ${gm.file('Ivo.csv', log.replace('75', '57'))}`);
  expect([code, err]).toEqual([
    2,
    expect.stringMatching(/^Ivo.csv, row 3, column Balance: The file says 57, and its rows come to 75/),
  ]);
});

test("a preview is the file's own grid, with what became of each cell", async () => {
  const fen = await campaign();
  const { tabs, balances } = await fen.preview(lines('Our log', 'PC,Hours,XP,Total', 'Ivo,4,30,30', 'Ivo,3,45,57'));
  expect(
    tabs[0].rows.map(({ cells }) =>
      cells
        .map(({ fate }) => fate)
        .join(' ')
        .trim(),
    ),
  ).toEqual([
    'heading',
    'heading heading heading heading',
    'recorded left-out recorded checked',
    'recorded left-out recorded fault',
  ]);
  expect(tabs[0].columns.map(({ key, meaning }) => `${key}=${meaning}`)).toEqual([
    '#1=character',
    '#2=ignore',
    '#3=xp',
    '#4=xp-total',
  ]);
  expect(balances).toMatchObject([{ pools: { xp: 75 }, stated: { xp: 57 } }]);
});
