import fc from 'fast-check';
import { sheetAt } from '../../src/ledger/point.js';
import { campaign, CLOSING, fileOf, lines, LOG } from './support.js';

async function imported(log = LOG) {
  const fen = await campaign();
  await fen.import(log);
  return fen;
}

const resorted = (log) => {
  const [header, ...rows] = log.trim().split('\n');
  return lines(header, ...rows.reverse());
};

test('a longer file records only its new rows, renamed and re-sorted too', async () => {
  const fen = await imported();
  const { counts } = await fen.import(resorted(`${LOG}2025-05-01,Ivo,75,,Rang it\n`), { file: 'copy.csv' });
  expect(counts).toMatchObject({ entries: 1, added: 1, known: 6, edited: 0 });
  expect((await fen.balances()).ivo).toEqual([1000, 62.25]);
});

test('two equal rows stay two, and a third is new', async () => {
  const fen = await imported(lines('PC,XP', 'Ivo,10', 'Ivo,10'));
  expect(await fen.balances()).toEqual({ ivo: [20, 0] });
  await fen.import(lines('PC,XP', 'Ivo,10', 'Ivo,10', 'Ivo,10'));
  expect(await fen.balances()).toEqual({ ivo: [30, 0] });
});

test('one undo takes back an import, which can then be imported again', async () => {
  const fen = await imported();
  await fen.record({ type: 'undo', seq: 5 });
  expect(await fen.balances()).toEqual({});
  await fen.import(LOG);
  expect(await fen.balances()).toEqual(CLOSING);
});

test('the first of two imports can be undone and imported again', async () => {
  const fen = await imported();
  const longer = `${LOG}2025-05-01,Ivo,75,,Rang it\n`;
  await fen.import(longer);
  await fen.record({ type: 'undo', seq: 2 });
  await fen.import(longer);
  expect((await fen.balances()).ivo).toEqual([1000, 62.25]);
  expect((await fen.ledger()).findings()).toEqual([]);
});

describe('an edited row', () => {
  test.each([
    ['amount', '1325', '1352', { ivo: [952, 62.25] }, ['amend']],
    ['note', 'Raised the bell', 'Raised the old bell', {}, ['amend']],
    ['date', '2025-04-05', '2025-04-06', {}, ['amend']],
    ['amount and note', '1325,,Raised the bell', '1352,,Raised it', { ivo: [952, 62.25] }, ['amend']],
    ['date and amount', '2025-04-05,Ivo,1325', '2025-04-06,Ivo,1352', { ivo: [952, 62.25] }, ['amend']],
    ['sign', '-17.75', '17.75', { ivo: [925, 97.75] }, ['amend']],
    ['cleared cell', ',80,', ',,', { ivo: [925, -17.75] }, ['void']],
    [
      'character',
      'Ivo,1325',
      'Wren,1325',
      { ivo: [-400, 62.25], wren: [1325, 0] },
      ['create-character', 'void', 'grant'],
    ],
  ])('is never counted twice: its %s', async (_, was, is, changed, types) => {
    const fen = await imported();
    const edited = resorted(LOG.replace(was, is));
    expect((await fen.import(edited, { file: 'copy.csv' })).counts).toMatchObject({ edited: 1, added: 0 });
    expect(await fen.balances()).toEqual({ ...CLOSING, ...changed });
    expect(await fen.types(9)).toEqual(types);
    expect((await fen.preview(edited)).counts).toMatchObject({ entries: 0 });
  });

  test('is offered first, can be left or added, and comes back when its import is undone', async () => {
    const fen = await imported();
    const edited = LOG.replace('1325', '1352');
    expect((await fen.preview(edited)).edits).toEqual([
      {
        row: 5,
        seq: 7,
        action: 'amend',
        was: 'ivo, 1325 xp, 2025-04-05, Raised the bell',
        is: 'ivo, 1352 xp, 2025-04-05, Raised the bell',
      },
    ]);
    expect((await fen.preview(edited, { edited: 'skip' })).balances[0].pools.xp).toBe(925);
    expect((await fen.preview(edited, { edited: 'add' })).balances[0].pools.xp).toBe(2277);
    await fen.import(edited);
    await fen.record({ type: 'undo', seq: 10 });
    expect(await fen.balances()).toEqual(CLOSING);
    expect((await fen.preview(edited)).counts.edited).toBe(1);
  });

  test('is placed by its new date', async () => {
    const fen = await imported();
    await fen.import(LOG.replace('2025-04-05', '2025-04-12'));
    expect(sheetAt(await fen.ledger(), 'ivo', { date: '2025-04-10' })).toMatchObject({
      pools: { xp: { balance: 300 } },
    });
  });

  test('dates read in the wrong order are set right by the same file', async () => {
    const fen = await campaign();
    const log = lines('Date,PC,XP', '3/4/2025,Ivo,1', '5/4/2025,Ivo,2');
    await fen.import(log, { dates: 'mdy' });
    expect((await fen.import(log, { dates: 'dmy' })).counts).toMatchObject({ edited: 2, added: 0 });
  });
});

test('a log that drops old rows as it gains like ones loses nothing', async () => {
  const weeks = (...days) => lines('Date,PC,XP,Note', ...days.map((day) => `2025-03-${day},Ivo,100,Session`));
  const fen = await imported(weeks(14, 21));
  expect((await fen.import(weeks(21, 28))).remarks).toEqual([expect.stringContaining('The file lacks 1 amount')]);
  await fen.import(weeks(30));
  expect(await fen.balances()).toEqual({ ivo: [400, 0] });
});

test('another log of the same days is no edit, and a look-alike can be forced in', async () => {
  const fen = await imported();
  await fen.import(lines('Date,PC,XP,Note', '2025-04-05,Ivo,50,Good play'), { file: 'bonus.csv' });
  await fen.import(lines('Date,PC,XP,Note', '2025-04-05,Ivo,50,Good play'), { file: 'more.csv', allNew: true });
  expect((await fen.balances()).ivo).toEqual([1025, 62.25]);
});

test("the GM's own corrections outlast a later import", async () => {
  const fen = await imported();
  await fen.record([
    { type: 'void', entries: [5] },
    { type: 'amend', seq: 7, with: { type: 'grant', pool: 'xp', amount: 1000 } },
  ]);
  expect((await fen.import(LOG)).counts.entries).toBe(0);
  expect((await fen.balances()).ivo).toEqual([600, -17.75]);
});

test('after any edits of amounts, the balances are those of the edited file', async () => {
  const amount = fc.integer({ min: -3, max: 3 });
  const rows = fc.array(fc.tuple(fc.constantFrom('Ivo', 'Wren'), fc.nat(2), amount, amount), {
    minLength: 1,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(rows, async (all) => {
      const log = (at) =>
        lines('Day,PC,XP', '0,Ivo,9', '0,Wren,9', ...all.map((row) => `${row[1]},${row[0]},${row[at]}`));
      const fen = await imported(log(2));
      await fen.import(log(3));
      const total = (name) => all.reduce((sum, row) => sum + (row[0] === name ? row[3] : 0), 9);
      expect(await fen.balances()).toEqual({ ivo: [total('Ivo'), 0], wren: [total('Wren'), 0] });
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a column that is mapped to another pool moves its amounts there', async () => {
  const log = lines('PC,Amount', 'Ivo,5', 'Ivo,7');
  const fen = await imported(log);
  await fen.import(log, { map: ['Amount=gold'] });
  expect(await fen.balances()).toEqual({ ivo: [0, 12] });
});

describe('a second file', () => {
  /** The xp after some files, each given as its name, its content and any options. */
  async function after(...files) {
    const fen = await campaign();
    for (const [file, content, options] of files) await fen.import(fileOf(content), { file, ...options });
    return { fen, xp: Object.values(await fen.balances()).map(([xp]) => xp) };
  }
  const THREE = 'PC,XP / Ivo,10 / Wren,20 / Ivo,5';

  test('is more history, though it has a row of the first', async () => {
    expect((await after(['a.csv', 'PC,XP / Ivo,10 / Wren,20'], ['b.csv', 'PC,XP / Ivo,10 / Wren,7'])).xp).toEqual([
      20, 27,
    ]);
  });

  test('is the same log if it has most of its rows, under one name after another', async () => {
    const longer = `${THREE} / Wren,1`;
    const { fen, xp } = await after(['a.csv', THREE], ['b.csv', longer], ['c.csv', `${longer} / Ivo,100`]);
    expect(xp).toEqual([115, 21]);
    expect(await fen.preview(fileOf(`${longer} / Ivo,101`), { file: 'd.csv' })).toMatchObject({
      sameLog: expect.stringContaining('a.csv: it has most of its rows'),
      edits: [{ action: 'amend' }],
    });
  });

  test('never takes a row of one tab for an edit of another', async () => {
    const book = { 2024: 'PC,XP / Ivo,10', 2025: 'PC,XP / Ivo,10' };
    const { xp } = await after(
      ['a.xlsx', book, { sheet: '2024' }],
      ['a.xlsx', book],
      ['a.xlsx', { ...book, 2025: 'PC,XP / Ivo,11' }],
    );
    expect(xp).toEqual([21]);
  });

  test.each([
    ['an opening row', 'PC,XP,Note / Ivo,15,Brought forward / Ivo,1,The mill'],
    ['a running total', 'PC,XP,Balance / Ivo,1,16'],
    ['a column of openings', 'PC,Before,XP / Ivo,15,1'],
  ])('goes on from the first by %s, however often it is imported', async (_, second) => {
    const { fen, xp } = await after(['a.csv', THREE], ['b.csv', second], ['b.csv', second]);
    expect(xp).toEqual([16, 20]);
    expect((await fen.faults(fileOf(second.replace(/1[56]/, '99')), { file: 'c.csv' }))[0]).toMatch(/The file says 99/);
  });

  test("says so if its own total is not the campaign's", async () => {
    const { fen } = await after(['a.csv', THREE]);
    expect((await fen.preview(fileOf('PC,XP / Ivo,1 / Ivo,2 / Total,3'), { file: 'b.csv' })).remarks).toEqual([
      'Ivo closes with 18 xp, and the file says 3.',
    ]);
  });

  test('records an opening balance once, as not earned', async () => {
    const log = 'PC,Starting XP,XP earned,XP total / Ivo,90,10,100 / Ivo,100,5,105';
    const { fen, xp } = await after(['a.csv', log], ['a.csv', log], ['b.csv', `${log} / Ivo,105,1,106`]);
    expect(xp).toEqual([106]);
    expect((await fen.sheet('ivo')).pools.xp.earned).toBe(16);
  });

  test("gives everyone's award to those of the first too, and not to those of a third", async () => {
    const second = ['b.csv', 'PC,XP / Everyone,100'];
    expect((await after(['a.csv', THREE], second, ['c.csv', 'PC,XP / Moth,1'], second)).xp).toEqual([115, 120, 1]);
  });
});
