import { read, utils } from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { fitted } from '../../src/reports/formats/one-page.js';
import { terminalSafe } from '../../src/reports/formats/safe-text.js';
import { reports } from '../../src/reports/registry.js';
import { scores } from '../support/game.js';
import { ada, ask, oration, orator, print, reprice, table } from './support.js';

function readWorkbook(bytes) {
  const { Sheets } = read(bytes, { cellDates: true });
  const rowsOf = (tab) => utils.sheet_to_json<unknown[]>(tab, { header: 1, defval: null, UTC: true });
  return Object.entries(Sheets).map(([sheet, tab]) => ({ sheet, data: rowsOf(tab) }));
}

const HOSTILE = '=1+1 <img src=x> [a](b) | \u001b[2J\u009b\u202e';
const SECRET = 'doppelganger';
const QUERIES = {
  sheet: { character: 'ada' },
  plan: { character: 'ada' },
  explain: { character: 'ada', path: 'xp.unspent' },
  compare: { fromSeq: 1 },
  since: { entry: 1 },
  rebalance: { patch: oration(900) },
};

/** Hostile text in every name, title and note, and a secret on every kind of entry. */
function hostile() {
  const game = orator();
  const notes = { note: HOSTILE, gmNote: SECRET };
  for (const command of [
    ada('rename', { name: HOSTILE }),
    { type: 'start-session', title: HOSTILE },
    { type: 'award', xp: 10 },
    { type: 'change-rules', mode: 'from-now', patch: { skills: { oration: { name: HOSTILE } } } },
    ada('allocate-xp', { skill: 'oration', amount: 200 }),
    ada('train', { skill: 'oration', instructor: HOSTILE }),
    { type: 'amend', seq: 13, with: { type: 'buy-skill', skill: 'oration' } },
    { type: 'void', entries: [23] },
    reprice('keep-levels', 5000),
  ]) {
    game.as({ name: HOSTILE, role: 'gm' }).record({ ...command, ...notes });
  }
  game.record(ada('plan', { commands: [ada('train', { skill: 'oration', instructor: HOSTILE })], ...notes }));
  game.record(ada('note', { gmNote: SECRET }));
  return game;
}

const textOf = (body) =>
  typeof body === 'string'
    ? body
    : Object.values(unzipSync(body))
        .map((file) => strFromU8(file))
        .join('');

describe.each(reports.filter(({ name }) => name !== 'blanks'))('$name', ({ name, formats, role }) => {
  const game = hostile();
  const { head, hash } = game.ledger;
  const query = QUERIES[name] ?? {};
  const later = game.replayed();
  later.record([{ type: 'undo', seq: 14 }, { type: 'advance-time', days: 9 }, reprice('keep-spending', 1)]);

  it.each(formats)('as %s keeps text as text and secrets secret, and comes out the same later', async (format) => {
    const body = await print(game, name, query, format, role);
    const text = textOf(body);
    expect(text).toContain(hash);
    expect(text).not.toMatch(/[^\P{Cc}\n\t\r]|\u202e/u);
    if (role !== 'gm') expect(text).not.toContain(SECRET);
    if (['html', 'md', 'xlsx'].includes(format)) expect(text).not.toContain('<img');
    if (format === 'md') expect(text).not.toContain('[a](b)');
    if (format === 'xlsx') expect(text).not.toContain('<f>');
    if (format === 'csv')
      expect(
        parse(text)
          .flat()
          .filter((cell) => /^[=+@]|^-\D/.test(cell)),
      ).toEqual([]);

    jest.useFakeTimers({ now: Date.now() + 1e9, doNotFake: ['nextTick', 'setImmediate', 'setTimeout'] });
    const again = await print(later, name, { ...query, seq: head }, format, role).finally(() => jest.useRealTimers());
    expect(Buffer.from(again).equals(Buffer.from(body))).toBe(true);
  });
});

it('lets a GM, and no player, search the secrets', () => {
  const found = (role) => ask(hostile(), 'history', { search: SECRET }, role).rows.length;
  expect([found('gm'), found('player')]).toEqual([12, 0]);
});

it('keeps secrets out of a chronicle unless a GM asks for them', async () => {
  const tells = async (query, role) => (await print(hostile(), 'chronicle', query, 'html', role)).includes(SECRET);
  expect(await tells({}, 'gm')).toBe(false);
  expect(await tells({ gmNotes: true }, 'gm')).toBe(true);
  expect(await tells({ gmNotes: true }, 'player')).toBe(false);
});

it('gives JSON the text exactly as it was written', async () => {
  expect(JSON.parse(await print(hostile(), 'sheet', QUERIES.sheet, 'json')).sheet.name).toBe(HOSTILE);
});

it('spells out what a terminal would obey', () => {
  expect(terminalSafe('Élodie\u001b[31m\r\nשלום\u202e')).toBe('Élodie\\u001b[31m שלום\\u202e');
});

it('keeps negative amounts as numbers in a spreadsheet, and notes that look like them as text', async () => {
  const game = orator();
  game.record(ada('adjust-gold', { amount: -12.5, note: '-2+3' }));
  const rows = parse(await print(game, 'history', { character: 'ada' }, 'csv'), { columns: true });
  expect(rows.at(-1)).toMatchObject({ 'Gold change': '-12.5', 'Gold balance': '387.5', Note: "'-2+3" });

  const tabs = readWorkbook(await print(game, 'workbook', {}, 'xlsx'));
  expect(tabs.map(({ sheet }) => sheet).join()).toBe(
    'Party,History,Sheets,Earnings,Downtime,Rule changes,Findings,About',
  );
  expect(tabs[1].data.at(-1)).toEqual(expect.arrayContaining([-12.5, 387.5, '-2+3']));
});

it.each(['_x0041_', '_x005F_x000d_', '_x0041_x0042_', '_x0041\ufffd'])('keeps %s as it is in xlsx', async (note) => {
  const game = orator();
  game.record(ada('note', { note }));

  const [{ data }] = readWorkbook(await print(game, 'history', {}, 'xlsx'));

  expect(data.at(-1)[data[0].indexOf('Note')]).toBe(note);
});

it('keeps the time of writing out of xlsx', async () => {
  const zip = await print(orator(), 'party', {}, 'xlsx');

  // The first part's header holds its date at byte 12, with the years since 1980 in the top 7 bits.
  expect(1980 + (zip.readUInt16LE(12) >> 9)).toBe(2000);
});

it('gives xlsx real dates as dates, and what only looks like one or is too early for Excel as text', async () => {
  const game = orator();
  game.record([{ type: 'start-session', date: '1899-12-31' }, ada('note', { note: 'Long ago' })]);
  game.record([{ type: 'start-session', date: '2024-02-29' }, ada('note', { note: '2024-03-01' })]);
  game.record({ type: 'award', xp: 5 });
  game.record(reprice('from-now', 900));
  const recordedAt = new Date(game.ledger.log.at(game.ledger.head).recordedAt);

  const tabs = readWorkbook(await print(game, 'workbook', {}, 'xlsx'));
  const column = (name, label) => {
    const [labels, ...rows] = tabs.find(({ sheet }) => sheet === name).data;
    return rows.map((row) => row[labels.indexOf(label)]);
  };

  expect(column('History', 'Date')).toEqual(expect.arrayContaining(['1899-12-31', new Date('2024-02-29')]));
  expect(column('History', 'Note')).toContain('2024-03-01');
  expect(column('Earnings', 'Date')).toContainEqual(new Date('2024-02-29'));
  // A time is stored as a fraction of a day, so it may come back a millisecond short.
  for (const name of ['History', 'Rule changes'])
    expect(column(name, 'Recorded at').at(-1).getTime()).toBeCloseTo(recordedAt.getTime(), -1);
});

it.each(['history', 'sheet', 'party', 'rebalance', 'next'])('fits %s in a terminal of 80 columns', async (name) => {
  const lines = (await print(orator(), name, QUERIES[name] ?? {}, 'text', 'gm', { width: 80 })).split('\n');
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
});

it('makes a chronicle with charts, which loads nothing and runs nothing', async () => {
  const html = await print(orator(), 'chronicle', {}, 'html');
  expect(html.match(/<figure class="\w+"/g)).toEqual(
    ['steps', 'steps', 'ladders', 'spans'].map((kind) => `<figure class="${kind}"`),
  );
  expect(html).not.toMatch(/<script|<link|src=|href=|url\(|NaN/);
});

it('fits a long sheet on a page by parting it into columns, and loses no row', () => {
  const rows = Array.from({ length: 100 }, (_, index) => [`Skill ${index}`, index]);
  const { columns, scale } = fitted([{ kind: 'table', columns: [{ label: 'Skill' }, { label: 'Level' }], rows }]);
  expect([columns.length, scale]).toEqual([3, 1]);
  expect(columns.flat().flatMap((table) => table.rows)).toEqual(rows);
});

it('refuses a format that a report does not have', async () => {
  await expect(print(orator(), 'workbook', {}, 'csv')).rejects.toThrow('workbook: format must be xlsx.');
});

test('a table of figures that is too wide for the terminal goes on below', async () => {
  const game = table();
  const names = Array.from({ length: 12 }, (_, index) => `Henchman${index}`);
  for (const name of names)
    game.record({ type: 'create-character', character: name.toLowerCase(), name, abilities: scores(9, 9, 9, 9, 9, 9) });
  game.record([{ type: 'start-session' }, { type: 'award', xp: 100 }]);
  const text = (await print(game, 'fairness', {}, 'text', 'gm', { width: 80 })) as string;
  const heads = text.split('\n').filter((line) => line.startsWith('Session  '));
  expect(heads.flatMap((line) => line.split(/ +/).slice(1))).toEqual(['Date', 'Ada', 'Bo', ...names]);
  expect(text.split('\n').filter((line) => line.length > 80)).toEqual([]);
});
