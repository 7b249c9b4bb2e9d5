import { campaign, errorsIn, lines } from './support.js';

const exportOf = (...rows) =>
  lines(
    'name,race,class_and_levels,faction,background,lifestyle,portrait_url,publicly_visible',
    'Tamsin Reed,Halfling,Rogue 2,,Urchin,,"",true',
    'type,adventure_title,session_num,date_played,session_length_hours,player_level,xp_gained,gp_gained,downtime_gained,renown_gained,num_secret_missions,location_played,dm_name,dm_dci_number,notes,date_dmed,campaign_id',
    'MAGIC ITEM,name,rarity,location_found,table,table_result,notes',
    ...rows,
  );
const played = (title, date, xp, gold = '', part = 1) =>
  `CharacterLogEntry,${title},${part},${date} 19:00:00 UTC,3,1,${xp},${gold},,,,Shop,"",8123,"",,`;
const EMPTY_ITEM = 'MAGIC ITEM,"",common,"","","",""';

const EXPORT = exportOf(
  'CharacterLogEntry,Bell Tower,1,2022-05-03 19:00:00 UTC,3,1,300,40.25,5.0,1.0,,Shop,Wren,,"Up.\nDown.",,',
  'MAGIC ITEM,Quiet Boots,very_rare,Belfry,,,',
  'TradeLogEntry,,,2022-05-10 19:00:00 UTC,,,,,-2.0,,,,,,,,',
  'TRADED MAGIC ITEM,Quiet Boots,very_rare,,,,',
  'DmLogEntry,Salt Road,2,,4,,225,-10.0,,,,,,,,2022-06-01 19:00:00 UTC,',
  EMPTY_ITEM,
);

const told = async (fen, what) => [
  ...new Set((await fen.ledger()).entries().flatMap((entry) => (entry.origin?.marks ? [what(entry)] : []))),
];
const sessions = (fen) => told(fen, ({ origin }) => `${origin.date} ${origin.session}`);

test('makes pools of downtime and renown, and puts items, place and DM into the note', async () => {
  const fen = await campaign();
  expect((await fen.import(EXPORT)).remarks).toEqual([
    expect.stringMatching(/the site adds gold and downtime/),
    'The rules gain the pool downtime.',
    'The rules gain the pool renown.',
  ]);
  expect(await fen.balances()).toEqual({ 'tamsin-reed': [525, 30.25, 3, 1] });
  expect(await told(fen, ({ note, origin }) => `${origin.date} ${origin.session} ${note}`)).toEqual([
    '2022-05-03 1 Bell Tower: Up.\nDown.\nMagic item: Quiet Boots (very rare). Found in: Belfry\nLocation: Shop. DM: Wren',
    '2022-05-10 undefined Traded magic item: Quiet Boots (very rare)',
    '2022-06-01 undefined Salt Road',
  ]);
  expect((await fen.preview(EXPORT)).counts.entries).toBe(0);
});

test('says what became of every cell', async () => {
  const [{ rows }] = (await (await campaign()).preview(EXPORT)).tabs;
  expect(rows.flatMap(({ cells }) => cells).filter(({ text, fate }) => text && !fate)).toEqual([]);
  expect(rows[4].cells.slice(4, 7).map(({ fate }) => fate)).toEqual(['left-out', 'left-out', 'recorded']);
});

test('is undone with its pools', async () => {
  const fen = await campaign();
  await fen.import(EXPORT);
  await fen.record({ type: 'undo', seq: 2 });
  expect(Object.keys((await fen.ledger()).rules()['pools'])).toEqual(['xp', 'gold']);
});

test('each played row is a game session, in order of date, and keeps its number', async () => {
  const fen = await campaign();
  await fen.record({ type: 'start-session' });
  const rows = [played('Fen', '2022-03-08', 20, '', 2), played('Fen', '2022-03-01', 10)];
  await fen.import(exportOf(...rows));
  const { counts } = await fen.import(
    exportOf(played('Mill', '2022-02-01', 5), rows[0].replace(',20,', ',25,'), rows[1]),
  );
  expect(counts).toMatchObject({ added: 1, known: 1, edited: 1 });
  expect(await sessions(fen)).toEqual(['2022-03-01 2', '2022-03-08 3', '2022-02-01 4']);
  expect(await fen.balances()).toEqual({ 'tamsin-reed': [40, 0] });
});

test('knows the entries of release 0.1.0, with their shorter notes and their part numbers for sessions', async () => {
  const fen = await campaign();
  const note = 'Fen\nMagic item:  (common)';
  await fen.import(
    lines(
      'Date,Character,Session,XP,Note',
      `2022-03-01,Tamsin Reed,1,10,"${note}"`,
      `2022-03-08,Tamsin Reed,1,20,"${note}"`,
    ),
  );
  const again = exportOf(played('Fen', '2022-03-01', 10), EMPTY_ITEM, played('Fen', '2022-03-08', 20), EMPTY_ITEM);
  expect((await fen.preview(again, { file: 'tamsin.csv' })).counts).toMatchObject({ entries: 0, known: 2 });
});

test('gold of four decimals is rounded to its pool, and three decimals are no thousands', async () => {
  const file = exportOf(played('Fen', '2022-03-01', 10, '33.3333'), played('Mill', '2022-03-08', 10, '1.251'));
  const [coarse, fine] = [await campaign(), await campaign('custom', { rules: { pools: { gold: { decimals: 4 } } } })];
  expect((await coarse.import(file)).remarks).toContainEqual(expect.stringMatching(/come to 34.5843/));
  await fine.import(file);
  expect([await coarse.balances(), await fine.balances()]).toEqual([
    { 'tamsin-reed': [20, 34.58] },
    { 'tamsin-reed': [20, 34.5843] },
  ]);
});

test('a total that someone added is checked', async () => {
  const file = (total) => exportOf(played('Fen', '2022-03-01', 10), `Total,,,,,,${total}`);
  expect(await errorsIn(file(10))).toEqual([]);
  expect(await errorsIn(file(12))).toEqual([expect.stringMatching(/^6 xp_gained: The file says 12.* come to 10/)]);
  const fen = await campaign();
  await fen.import(file(12), { trust: 'totals' });
  expect(await fen.balances()).toEqual({ 'tamsin-reed': [12, 0] });
});
