import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { campaign, closing, CLOSING, errorsIn, lines, LOG } from './support.js';

describe('an Adventurers League Log export', () => {
  const EXPORT = lines(
    'name,race,class_and_levels,faction,background,lifestyle,portrait_url,publicly_visible',
    'Tamsin Reed,Halfling,Rogue 2,,Urchin,,"",true',
    'type,adventure_title,session_num,date_played,session_length_hours,player_level,xp_gained,gp_gained,downtime_gained,renown_gained,num_secret_missions,location_played,dm_name,dm_dci_number,notes,date_dmed,campaign_id',
    'MAGIC ITEM,name,rarity,location_found,table,table_result,notes',
    'CharacterLogEntry,Bell Tower,1,2022-05-03 19:00:00 UTC,3,1,300,40.25,5.0,1.0,,Shop,,,"Up.\nDown.",,',
    'MAGIC ITEM,Quiet Boots,very_rare,Bell Tower,,,',
    'TradeLogEntry,,,2022-05-10 19:00:00 UTC,,,,,-2.0,,,,,,,,',
    'TRADED MAGIC ITEM,Quiet Boots,very_rare,Bell Tower,,,',
    'DmLogEntry,Salt Road,,,4,,225,-10.0,,,,,,,,2022-06-01 19:00:00 UTC,',
  );

  test('makes pools of downtime and renown, and puts items into the note', async () => {
    const fen = await campaign();
    await fen.import(EXPORT);
    expect(await fen.balances()).toEqual({ 'tamsin-reed': [525, 30.25, 3, 1] });
    const told = (await fen.ledger()).entries(4).map(({ note, origin }) => `${origin.date} ${note}`);
    expect([...new Set(told)]).toEqual([
      '2022-05-03 Bell Tower: Up.\nDown.\nMagic item: Quiet Boots (very rare)',
      '2022-05-10 Traded magic item: Quiet Boots (very rare)',
      '2022-06-01 Salt Road',
    ]);
    expect((await fen.preview(EXPORT)).counts.entries).toBe(0);
  });

  test('is undone with its pools', async () => {
    const fen = await campaign();
    await fen.import(EXPORT);
    await fen.record({ type: 'undo', seq: 2 });
    expect(Object.keys((await fen.ledger()).rules()['pools'])).toEqual(['xp', 'gold']);
  });
});

describe('a Chummer character', () => {
  const expense = (guid, date, amount, type, refund = 'False') =>
    `<expense><guid>${guid}</guid><date>${date}T21:30:00</date><amount>${amount}</amount><reason>Run &amp; hide</reason><type>${type}</type><refund>${refund}</refund><undo><karmatype>ManualAdd</karmatype></undo></expense>`;
  const chum5 = (karma, nuyen, ...expenses) =>
    `\ufeff<?xml version="1.0" encoding="utf-8"?>\n<character>\n<gears><gear><name>Knife</name><karma>99</karma></gear></gears>\n<name>Rin Ōta</name><alias>Grey Moth</alias><karma>${karma}</karma><nuyen>${nuyen}</nuyen>\n<expenses>\n${expenses.join('\n')}\n</expenses></character>`;
  const EXPENSES = [
    expense('c', '2024-03-09', 3, 'Karma', 'True'),
    expense('a', '2024-03-02', 8, 'Karma'),
    expense('b', '2024-03-02', -6, 'Karma'),
    expense('d', '2024-03-02', '1250.125', 'Nuyen'),
  ];
  const file = { file: 'moth.chum5' };

  test('closes with its own karma and nuyen, and a refund is not earned', async () => {
    const fen = await campaign();
    expect((await fen.import(chum5(7, 1000.5, ...EXPENSES), file)).findings).toEqual([]);
    expect(await fen.sheet('grey-moth')).toMatchObject({
      name: 'Rin Ōta',
      pools: { karma: { balance: 7, earned: 8 }, nuyen: { balance: 1000.5, earned: 1250.125 } },
    });
  });

  test('a later save adds, amends and drops expenses by their guid', async () => {
    const fen = await campaign('custom', { rules: { pools: { karma: { name: 'Karma', start: 25 } } } });
    await fen.import(chum5(5, 1250.125, ...EXPENSES), file);
    const later = chum5(
      13,
      1250.125,
      expense('a', '2024-03-02', 9, 'Karma'),
      expense('e', '2024-04-01', 1, 'Karma'),
      EXPENSES[0],
      EXPENSES[3],
    );
    expect((await fen.import(later, file)).counts).toMatchObject({ added: 1, edited: 2 });
    expect(await fen.balances()).toEqual({ 'grey-moth': [0, 0, 13, 1250.125] });
    expect((await fen.preview(later, file)).counts.entries).toBe(0);
  });

  test.each([
    [chum5(1, 0, expense('a', '2024-03-02', 'x', 'Karma')), /^6 amount: "x" is not a number/],
    [chum5(1, 0).replace('</character>', ''), /not well-formed XML/],
    ['<!DOCTYPE c [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><character>&b;</character>', /no DOCTYPE/],
    [`<character>${'<a>'.repeat(1000)}`, /nested more than 200 deep/],
  ])('fault %# names its cause', async (xml, cause) => {
    expect(await errorsIn(xml, file)).toEqual([expect.stringMatching(cause)]);
  });
});

describe('a list of commands', () => {
  const COMMANDS = [
    { type: 'create-character', character: 'ivo', name: 'Ivo' },
    { type: 'grant', character: 'ivo', pool: 'xp', amount: 50, gmNote: 'A bribe' },
    { type: 'advance-time', days: 3 },
    { type: 'spend', character: 'ivo', pool: 'xp', amount: 80 },
  ];
  const JSONL = lines(...COMMANDS.map((command) => JSON.stringify(command)));
  const YAML = lines(
    '# The first evening',
    '- { type: create-character, character: ivo, name: Ivo }',
    '- &xp { type: grant, character: ivo, pool: xp, amount: 50, gmNote: A bribe }',
    '- type: advance-time',
    '  days: 3',
    '- { amount: 80, pool: xp, character: ivo, type: spend }',
  );

  test.each([
    ['a.yaml', YAML],
    ['upload', YAML],
    ['a.jsonl', JSONL],
    ['upload', JSONL],
    ['a.json', JSON.stringify(COMMANDS, null, 2)],
  ])('%s does as its commands say, and once', async (file, content) => {
    const fen = await campaign();
    expect((await fen.import(content, { file })).findings).toMatchObject([{ code: 'insufficient-points' }]);
    expect(await fen.sheet('ivo')).toMatchObject({ day: 3, pools: { xp: { balance: -30 } } });
    expect((await fen.preview(JSONL)).counts.entries).toBe(0);
  });

  test('an edited command is amended, whomever it is about', async () => {
    const fen = await campaign();
    await fen.import(YAML);
    await fen.import(YAML.replace('50', '90').replace('days: 3', 'days: 5').replace('name: Ivo', 'name: Ivor'));
    expect(await fen.types(5)).toEqual(['amend', 'amend', 'amend']);
    expect(await fen.sheet('ivo')).toMatchObject({ name: 'Ivor', day: 5, pools: { xp: { balance: 10 } } });
  });

  test('each bad command is a fault of its line', async () => {
    expect(await errorsIn(YAML.replace('50', 'lots').replace('days', 'dayz'), { file: 'a.yml' })).toEqual([
      expect.stringMatching(/^3 amount: grant: amount must be a number/),
      expect.stringMatching(/^4 dayz: .*Did you mean "days"/),
    ]);
  });

  test('half of a surrogate pair is a fault', async () => {
    expect(await errorsIn('{"type":"create-character","character":"a","name":"\\ud800"}')).toEqual([
      expect.stringMatching(/^1 name/),
    ]);
  });

  test('YAML that expands hugely is refused', async () => {
    const nine = (value) => `[${Array(9).fill(value)}]`;
    const laughs = lines(`- &a0 ${nine('x')}`, ...[...Array(11).keys()].map((n) => `- &a${n + 1} ${nine(`*a${n}`)}`));
    expect(await errorsIn(laughs, { file: 'a.yaml' })).toEqual([expect.stringMatching(/aliases cannot be expanded/)]);
    await expect(errorsIn(`- &a ${'x'.repeat(50_000)}\n${'- *a\n'.repeat(500)}`, { file: 'a.yaml' })).rejects.toThrow(
      /aliases expanded/,
    );
    await expect(errorsIn('['.repeat(100_000), { file: 'a.yaml' })).rejects.toThrow(/nested more than 16 deep/);
  });
});

describe('a workbook', () => {
  const on = (date) => ({ value: new Date(date), type: Date, format: 'dd/mm/yyyy' });
  const ROWS = [
    ['The fen'],
    ['Date', 'Character', 'XP', 'Gold', 'Note'],
    [on('2025-03-28'), 'Ivo', 300, 79.9 + 0.1 + 1e-13, 'Crossed the fen'],
    [on('2025-03-28'), 'Søren Éa', '300', null, 'Crossed the fen'],
    [on('2025-04-19'), 'Ivo', -700, -17.75, 'Lessons, with a hermit'],
    [on('2025-04-05'), 'Ivo', 1325, null, 'Raised the bell'],
  ];
  const book = (sheets) =>
    writeWorkbook(Object.entries<never>(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
  async function changed(change) {
    const parts = unzipSync(await book({ Log: ROWS }));
    const name = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) }, { level: 1 });
  }

  test('gives the same rows as its CSV, from the sheet that holds a log', async () => {
    const fen = await campaign();
    await fen.import(await book({ About: [['Kept by Wren']], Log: ROWS }));
    expect(await fen.balances()).toEqual(CLOSING);
    expect((await fen.preview(LOG)).counts.entries).toBe(0);
  });

  test('with two logs asks which', async () => {
    const two = await book({ Old: ROWS.slice(0, 3), New: ROWS });
    expect(await errorsIn(two)).toEqual([expect.stringMatching(/"Old" and "New".*--sheet/)]);
    expect(await closing(two, { sheet: 'new' })).toEqual(CLOSING);
  });

  test.each([
    ['<c r="C6" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c r="C6"><f>1+1</f><v/></c>', '#UNCALCULATED'],
  ])('does not take %s for an empty cell', async (cell, shown) => {
    const bytes = await changed((xml) => xml.replace(/<c r="C6".*?<\/c>/, cell));
    expect(await errorsIn(bytes)).toEqual([`6 XP: "${shown}" is not a number.`]);
  });

  test('that expands hugely, or is cut short, is refused', async () => {
    const far = await changed((xml) =>
      xml.replace('</sheetData>', '<row r="99999"><c r="ZZ99999"><v>1</v></c></row></sheetData>'),
    );
    await expect(errorsIn(far)).rejects.toThrow(/limit of 5,000,000 cells/);
    await expect(errorsIn(zipSync({ 'a.xml': new Uint8Array(81 * 2 ** 20) }, { level: 1 }))).rejects.toThrow(
      /unpacks past the limit/,
    );
    expect(await errorsIn(far.subarray(0, 900))).toEqual([expect.stringMatching(/cannot be read as an xlsx workbook/)]);
  });
});

test('a file past the limits is refused', async () => {
  await expect(errorsIn(Buffer.alloc(20 * 2 ** 20 + 1))).rejects.toThrow(
    'log.csv is past the limit of 20 MiB on an import.',
  );
  await expect(errorsIn(`Session,${[...'abcdefghij']}\n${`1${',1'.repeat(10)}\n`.repeat(10_001)}`)).rejects.toThrow(
    /100,000 entries/,
  );
});
