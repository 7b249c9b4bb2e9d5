import { minus, sum } from '../../../common/amounts.js';
import { LIMITS } from '../../../common/limits.js';
import { tooManyEntries, Unreadable } from '../../errors.js';
import type { Grid } from '../../files/grid.js';
import { inOrder, type Item, type Log, type Reading } from '../../log.js';
import { keyOf } from '../../names.js';
import { earlierRows } from '../../recording/marks.js';
import { readDates } from '../../cells/dates.js';
import { differenceOf } from '../../reconciling/difference.js';
import { amountsIn, type AmountColumn } from './amounts.js';
import { accountOf, exportIn, isLeague, type LeagueExport } from './export.js';
import { notesOf } from './notes.js';
import { numbered } from './sessions.js';

export { isLeague };

/** The other kinds are purchases, trades and a DM's rewards. */
const PLAYED = ['characterlogentry', 'campaignlogentry'];

function ownerOf({ headers, person }: LeagueExport, { names, options }: Reading): string | undefined {
  const name = options.character ?? (person && headers.person.text(person, 'name'));
  const spot = headers.person.spot(person ?? headers.person.row!, 'name');
  if (name) return names.idOf(name, spot);
  throw new Unreadable('The export names no character. Say whose it is with --character.', spot, 'character');
}

function differences(
  file: LeagueExport,
  columns: readonly AmountColumn[],
  character: string,
  reading: Reading,
): Item[] {
  return columns.flatMap(({ header, pool, amounts, totals }) => {
    let given = sum(amounts);
    return totals.flatMap((total, at) => {
      const spot = file.headers.log.spot(file.totals[at]!, header);
      const amount = differenceOf(reading, spot, total ?? given, given);
      given = minus(given, -amount);
      const note = 'The difference between the rows and their total';
      return amount ? [{ ...spot, character, note, content: { kind: 'move', pool: pool!, amount } } as const] : [];
    });
  });
}

async function itemsIn(grid: Grid, reading: Reading, nextSession: () => number): Promise<Item[]> {
  const { ledger, options } = reading;
  const file = exportIn(grid);
  const { log } = file.headers;
  const tab = accountOf(grid, file);
  tab.reading = 'An Adventurers League Log export. Each adventure played is a game session.';
  reading.tabs.push(tab);
  const character = ownerOf(file, reading);
  const columns = amountsIn(file, grid, reading);
  const moments = await readDates(
    file.logged.map(({ row }) => {
      const header = log.text(row, 'date_played') ? 'date_played' : 'date_dmed';
      return { text: log.text(row, header), spot: log.spot(row, header) };
    }),
    reading,
  );
  if (!character) return [];

  const poolless = columns.filter(({ pool }) => !pool).map(({ header }) => header);
  const rows = file.logged.map((logged, at) => ({
    at,
    ...moments[at],
    ...notesOf(file, logged, poolless),
    isPlayed: PLAYED.includes(keyOf(log.text(logged.row, 'type'))),
  }));
  const earlier = options.allNew ? [] : earlierRows(ledger).filter(({ mark }) => mark.who === character);
  const marks = earlier.map(({ mark }) => mark);
  const items: Item[] = [];
  for (const { at, date, time, session, note } of numbered(inOrder(rows, ledger.campaign.today), marks, nextSession)) {
    const { row } = file.logged[at]!;
    const common = { character, date, time, session, note: note || undefined };
    for (const { header, pool, amounts } of columns)
      if (pool)
        items.push({ ...log.spot(row, header), ...common, content: { kind: 'move', pool, amount: amounts[at]! } });
    if (note && !columns.some(({ amounts }) => amounts[at]))
      items.push({ ...log.spot(row, 'notes'), ...common, content: { kind: 'note' } });
    await reading.pause();
  }
  return items.concat(differences(file, columns, character, reading));
}

/** An export, or a workbook with one on each of its tabs. */
export async function readLeague(grids: readonly Grid[], reading: Reading): Promise<Log> {
  const { remarks, options, layout } = reading;
  layout.form = 'league';
  remarks.add(
    'For some levels, the site adds gold and downtime that its export leaves out. If it shows more than the closing balances here, grant the difference.',
  );
  let session = reading.ledger.sessions.highest;
  let all: Item[] = [];
  for (const grid of grids.filter(({ sheet = '' }) => keyOf(sheet) === keyOf(options.sheet ?? sheet))) {
    if (isLeague(grid)) all = all.concat(await itemsIn(grid, reading, () => ++session));
    else if (grid.rows.length > 0) remarks.add(`The tab "${grid.sheet}" is no League export, and is left out.`);
  }
  const isBlank = ({ content }: Item): boolean => content.kind === 'move' && content.amount === 0;
  const items = all.filter((item) => !isBlank(item));
  if (items.length > LIMITS.entriesPerImport) throw tooManyEntries(reading.file);
  return { items, blanks: () => all.filter(isBlank) };
}
