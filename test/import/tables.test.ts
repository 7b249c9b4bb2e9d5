import { sheetAt } from '../../src/ledger/point.js';
import { campaign, closing, CLOSING, errorsIn, lines, LOG } from './support.js';

const EUROPEAN =
  '\ufeffThe fen;;;;\r\n;;;;\r\nDATE ;pc;Exp;GP;Reason\r\n28.03.2025;Ivo;300;80;Crossed the fen\r\n28.03.2025;Søren Éa;300;;Crossed the fen\r\n;;;;\r\n19.04.2025;IVO ;-700;-17,75;Lessons, with a hermit\r\n05.04.2025;Ivo;1.325;;Raised the bell\r\n';

const WIDE = lines(
  'Session,Date,Ivo,Søren,Total,Notes',
  '1,3/8/2025,300,300,600,The fen',
  '2,3/22/2025,"1,325",,"1,325",Søren ill',
  '3,4/5/2025,75,125,200,The bell',
  'Total,,"1,700",425,"2,125",',
);

describe('a row per event', () => {
  const tabbed = LOG.replace(/,(?! )/g, '\t');
  test.each<[string, string | Buffer]>([
    ['as it is', LOG],
    ['from a European spreadsheet', EUROPEAN],
    ['with tabs', tabbed],
    ['as UTF-16', Buffer.from(`\ufeff${tabbed}`, 'utf16le')],
    ['with old Mac line ends', LOG.replaceAll('\n', '\r')],
    ['with a space after each comma', LOG.replace(/,(?! )/g, ', ')],
    ['with accents apart from their letters', LOG.normalize('NFD')],
    ['under a title, a comment and a sep line', `sep=,\n# "Exported" today\nThe fen\n\n${LOG}`],
    ['in a code fence', `\`\`\`csv\n${LOG}\`\`\`\n`],
    ['with its header repeated', LOG.replace('2025-04-19', 'Date,Character,XP,Gold,Note\n2025-04-19')],
    ['with totals', `${LOG}Total,,1225,62.25,\nTotal,Ivo,925,62.25,\n,Søren Éa total,300,,\n,,,,\n`],
    ['with totals that have no label', `${LOG},,1225,62.25,\n`],
    ['with typeset numbers', LOG.replace('-700', '(700)').replace('-17.75', '−17.75 gp').replace('1325', '1\u00a0325')],
    [
      'with months by name',
      LOG.replaceAll('2025-03-28', '"Fri, March 28th, 2025"')
        .replace('2025-04-19', '19-Apr-25')
        .replace('2025-04-05', '5. April 2025'),
    ],
    [
      'with serial dates',
      LOG.replaceAll('2025-03-28', '45744').replace('2025-04-19', '45766').replace('2025-04-05', '45752'),
    ],
  ])('%s gives the same balances, and the same rows', async (_, variant) => {
    const fen = await campaign();
    await fen.import(variant, { file: 'variant.txt' });
    expect(await fen.balances()).toEqual(CLOSING);
    expect((await fen.preview(LOG)).counts).toMatchObject({ known: 6, entries: 0 });
  });

  test('goes on today in date order, and keeps its date, file and row', async () => {
    const fen = await campaign();
    await fen.record({ type: 'advance-time', days: 40 });
    expect((await fen.import(LOG)).findings).toEqual([]);
    const ledger = await fen.ledger();
    expect(ledger.entries(4).map(({ day, origin }) => `${day} ${origin.file} ${origin.row} ${origin.date}`)).toEqual([
      ...['2 2025-03-28', '2 2025-03-28', '3 2025-03-28', '5 2025-04-05', '4 2025-04-19', '4 2025-04-19'].map(
        (each) => `40 log.csv ${each}`,
      ),
    ]);
    expect(sheetAt(ledger, 'ivo', { date: '2025-04-10' })).toMatchObject({ pools: { xp: { balance: 1625 } } });
  });

  test('that overdraws a pool is recorded, and is a finding', async () => {
    const fen = await campaign();
    const { findings } = await fen.import(lines('Name,XP', 'Ivo,10', 'Ivo,-25'));
    expect(findings).toMatchObject([{ row: 3, code: 'insufficient-points' }]);
    expect(await fen.balances()).toEqual({ ivo: [-15, 0] });
  });

  test('may part gains from spends, or name its pool in a column', async () => {
    expect(await closing(lines('PC,XP gained,XP spent,XP total', 'Ivo,100,,100', 'Ivo,,30,70'))).toEqual({
      ivo: [70, 0],
    });
    expect(await closing(lines('PC,Type,Amount', 'Ivo,XP,100', 'Ivo,gp,2.5'))).toEqual({ ivo: [100, 2.5] });
  });

  test('may have "Total" as its note', async () => {
    expect(await closing(lines('PC,XP,Note', 'Ivo,5,Total', 'Ivo,5,Total party kill'))).toEqual({ ivo: [10, 0] });
  });
});

describe('a column per character', () => {
  test('gives each their column, and keeps the game sessions', async () => {
    const fen = await campaign();
    await fen.import(WIDE);
    expect(await fen.balances()).toEqual({ ivo: [1700, 0], soren: [425, 0] });
    expect(sheetAt(await fen.ledger(), 'ivo', { session: 2 })).toMatchObject({ pools: { xp: { balance: 1625 } } });
  });

  test('may have a column for each pool', async () => {
    expect(await closing(lines('Session,Ivo XP,Ivo (gp),Wren', 'S1,10,2.5,7'))).toEqual({
      ivo: [10, 2.5],
      wren: [7, 0],
    });
  });

  test('records no row of figures that are worked out from the others', async () => {
    const log = `${WIDE.replace('\nTotal,', '\nTotal XP earned (to date),')}Level,,3,2,,\n`;
    expect(await closing(log)).toEqual({ ivo: [1700, 0], soren: [425, 0] });
  });

  test('is refused if a total is wrong', async () => {
    expect(await errorsIn(WIDE.replace(',425,', ',452,'))).toEqual([
      expect.stringMatching(/^5 Søren: The file says 452, and its rows come to 425\./),
    ]);
  });
});

describe('what could be misread', () => {
  const gold = (...amounts) => lines('PC;Gold', ...amounts.map((amount) => `Ivo;${amount}`));

  test.each([
    [['1.250', '12,50'], 1262.5],
    [['1,250', '12.50'], 1262.5],
    [['1.250', '12.50'], 13.75],
    [['1.250.000', '1.250'], 1_251_250],
  ])('the whole column %j decides its decimal mark', async (amounts, balance) => {
    expect(await closing(gold(...amounts))).toEqual({ ivo: [0, balance] });
  });

  test('an amount that the column cannot settle names the option that does', async () => {
    expect(await errorsIn(gold('1.250', '3'))).toEqual([
      '2 Gold: "1.250" is 1.25 with a decimal point and 1250 with a decimal comma, and no other amount settles it. Give --decimal point or --decimal comma.',
    ]);
    expect(await closing(gold('1.250', '3'), { decimal: 'comma' })).toEqual({ ivo: [0, 1253] });
    expect(await errorsIn(gold('1.5', '2.5', '1,25'))).toEqual([
      '4 Gold: "1,25" does not fit the decimal point of the other amounts.',
    ]);
  });

  test("another column's decimal comma does not turn 2,000 xp into 2", async () => {
    expect(await closing(lines('PC;XP;Gold', 'Ivo;2,000;1,5'))).toEqual({ ivo: [2000, 1.5] });
  });

  test.each(['Ivo,1,250,The fen', 'Ivo,1,250,'])('%s, with its comma unquoted, is refused', async (row) => {
    expect(await errorsIn(lines('PC,XP,Note', 'Ivo,5,', row))).toEqual([
      '3 XP: The row has more cells than the header. Put a value that holds a "," in quotation marks.',
    ]);
  });

  test('day and month are settled by the whole column, or by the option', async () => {
    const log = (...dates) => lines('Date,PC,XP', ...dates.map((date) => `${date},Ivo,1`));
    const firstDate = async (content, options?) => {
      const fen = await campaign();
      await fen.import(content, options);
      return (await fen.ledger()).entries().findLast(({ origin }) => origin.row === 2).origin.date;
    };
    expect(await firstDate(log('3/4/2025', '13/4/2025'))).toBe('2025-04-03');
    expect(await firstDate(log('3/4/25', '4/13/25'))).toBe('2025-03-04');
    expect(await firstDate(log('3.4.2025'), { dates: 'dmy' })).toBe('2025-04-03');
    expect((await errorsIn(log('3/4/2025', '5/4/2025')))[0]).toMatch(
      /^2 Date: "3\/4\/2025" is 2025-04-03 with the day first and 2025-03-04 .* --dates dmy or --dates mdy/,
    );
    expect(await errorsIn(log('13/4/2025', '14/4/2025', '4/15/2025'))).toEqual([
      '4 Date: "4/15/2025" does not fit the order of the other dates, which has the day first.',
    ]);
  });

  test('two names with one Latin spelling stay two characters', async () => {
    expect(await closing(lines('PC,XP', '李明,1', '黎明,2', '李明,4'))).toEqual({ liming: [5, 0], 'liming-2': [2, 0] });
  });

  test('a character is found by id, or by the name that they have now', async () => {
    const fen = await campaign();
    await fen.record({ type: 'create-character', character: 'ivo', name: 'Ivo the Bold' });
    await fen.import(lines('PC,XP', 'Ivo,1', 'ivo the bold,2'));
    expect(await fen.balances()).toEqual({ ivo: [3, 0] });
  });
});

describe('faults', () => {
  test('are all told at once, with file, row, column and cause, and nothing is recorded', async () => {
    const fen = await campaign();
    const log = lines('Date,PC,XP', '2025-02-27,,5', '2025-02-30,Ivo,5', '2025-03-01,Ivo,lots', '2025-03-03,Ivo,#REF!');
    await expect(fen.import(log)).rejects.toThrow(
      [
        'log.csv, row 2, column PC: The row names no character.',
        'log.csv, row 3, column Date: "2025-02-30" is not a date such as 2026-01-31.',
        'log.csv, row 4, column XP: "lots" is not a number.',
        'log.csv, row 5, column XP: "#REF!" is not a number.',
        '4 faults. Nothing was recorded.',
      ].join('\n'),
    );
    expect(await fen.types()).toEqual([]);
  });

  test.each([
    ['', /The file is empty/],
    ['PC,XP\n', /no rows below its header/],
    ['PC,XP,Note\nIvo,1,a\nIvo,1,"b\n', /^3 .*never closes/],
    ['Ivo,100\nWren,200\n', /no header/],
    ['Date,Escapade,XP\n2025-01-01,The fen,5\n', /No column names the character/],
    ['PC,XP,Exp\nIvo,1,1\n', /^1 Exp: The column "XP" holds the same/],
    ['PC,Gold\nIvo,5 xp\n', /"5 xp" is not an amount of gold/],
  ])('%j is refused with its cause', async (content, cause) => {
    expect(await errorsIn(content)).toEqual([expect.stringMatching(cause)]);
  });
});

describe('columns set by hand', () => {
  const log = lines('Postac;Punkty;Slawa', 'Ivo;5;2');

  test.each([[['Postac=character', 'Punkty=xp']], [['character=Postac,xp=Punkty']], [['A=pc', '#2=exp']]])(
    '%j',
    async (map) => {
      const fen = await campaign();
      expect(await fen.faults(log, { map })).toEqual([expect.stringContaining('What are the numbers under "Slawa"?')]);
      await fen.import(log, { map: [...map, 'Slawa=ignore'] });
      expect(await fen.balances()).toEqual({ ivo: [5, 0] });
    },
  );

  test('can add a pool, and read a table with no header or no character', async () => {
    expect(await closing(log, { map: ['Postac=character', 'Punkty=ignore', 'Slawa=new:Fame'] })).toEqual({
      ivo: [0, 0, 2],
    });
    expect(await closing('Ivo,100\nIvo,200\n', { map: ['A=character,B=xp'] })).toEqual({ ivo: [300, 0] });
    expect(await closing('XP\n100\n', { character: 'Ivo' })).toEqual({ ivo: [100, 0] });
  });
});

describe('game time', () => {
  test('a day is a game day, before today too', async () => {
    const fen = await campaign();
    await fen.record({ type: 'advance-time', days: 90 });
    await fen.import(lines('Day,PC,XP', '30,Ivo,-5', 'Day 10,Ivo,20', ',Ivo,100'));
    const balances = await Promise.all(
      [9, 10, 30, 90].map(async (day) => (await fen.sheet('ivo', day)).pools.xp.balance),
    );
    expect(balances).toEqual([0, 20, 15, 115]);
  });

  test("a date is of the campaign's own calendar, unless it is said to be real", async () => {
    const months = [
      { name: 'Thaw', days: 40 },
      { name: 'Reap', days: 40 },
    ];
    const fen = await campaign('custom', { calendar: { start: '312-01-01', months } });
    await fen.import(lines('Date,PC,XP', '35 Thaw 312,Ivo,1', '312-02-02,Ivo,2'));
    expect((await fen.ledger()).entries(2).map(({ day, origin }) => [day, origin.date])).toEqual([
      [34, undefined],
      [41, undefined],
    ]);
    expect((await fen.faults(LOG))[0]).toMatch(/--map "Date=real-date"/);
    expect(await fen.faults(LOG, { map: ['Date=real-date'] })).toEqual([]);
  });

  test("a row before its character's creation names the entry to amend", async () => {
    const fen = await campaign();
    await fen.record({ type: 'create-character', character: 'ivo', name: 'Ivo', day: 9 });
    expect(await fen.faults(lines('Day,PC,XP', '3,Ivo,1'))).toEqual([
      '2 XP: The row is on day 3, but ivo was created on day 9. Amend entry 2 to an earlier day first.',
    ]);
  });
});
