// Random campaigns, written out as different GMs would write them.
import { stringify } from 'csv-stringify/sync';
import { utils, write } from '@e965/xlsx';
import { MersenneTwister19937, Random } from 'random-js';

const NAMES = ['Ivo', 'Wren', 'Max', 'Count Vane', 'Søren', 'Moth', 'Dex', 'Old Tom', 'Yuki'];
const NOTES = [
  'The fen',
  'Total party kill avoided',
  'Balance restored',
  'Left the city',
  'Opening night',
  'Sum of fears',
  '3 goblins',
  '',
];

/** The last words of each list are in no vocabulary. */
const WORDS = {
  who: ['Character', 'PC', 'Name', 'hero', 'Who'],
  date: ['Date', 'Played on', 'When', 'Sundays'],
  session: ['Session', 'Game #', 'Episode'],
  note: ['Notes', 'What happened', 'Adventure', 'Scribbles'],
  xp: ['XP', 'Exp', 'Experience'],
  gold: ['Gold', 'GP', 'Money'],
  gain: ['earned', 'gained', '+', 'in'],
  spend: ['spent', 'used', '-', 'out'],
  ways: [
    ['Earned', 'Spent'],
    ['credit', 'debit'],
    ['Award', 'Purchase'],
    ['Boon', 'Bane'],
  ],
  running: ['total', 'balance', 'so far', 'stash'],
  total: ['Total', 'SUM', 'Grand total', 'Remaining', 'Haul', 'The lot'],
  tick: ['x', '✓', 'yes', 'TRUE'],
  none: ['', '', '-', 'absent', 'n/a'],
};

/** A cell that holds an amount or a total. Amounts are in hundredths. */
export interface Figure {
  cents: number;
  isTotal?: boolean;
  /** The totals that count it. */
  readonly countedBy: Figure[];
}

const figure = (cents): Figure => ({ cents, countedBy: [] });

function totalOf(figures: Figure[], cents = figures.reduce((sum, each) => sum + each.cents, 0)): Figure {
  const total = { ...figure(cents), isTotal: true };
  for (const each of figures) each.countedBy.push(total);
  return total;
}

export class RandomLog {
  readonly random: Random;
  readonly names: string[];
  readonly pools: string[];
  readonly sessions;
  readonly words;
  readonly tabs;
  readonly layout: string;
  private readonly style;

  constructor(seed: number) {
    const random = (this.random = new Random(MersenneTwister19937.seed(seed)));
    this.names = random.sample(NAMES, random.integer(2, 4));
    this.pools = random.bool() ? ['xp'] : ['xp', 'gold'];
    this.words = Object.fromEntries(Object.entries(WORDS).map(([key, words]) => [key, random.pick<unknown>(words)]));
    this.layout = random.pick(['long', 'long', 'wide', 'across', 'ticks', 'perCharacter', 'withSummary']);
    const step = random.pick([100, 500, 2500]);
    const amountOf = (pool) => (pool === 'gold' ? random.integer(1, 9_000) * 25 : random.integer(1, 80) * step);
    this.sessions = Array.from({ length: random.integer(3, 7) }, (_, at) => {
      const shared = Object.fromEntries(this.pools.map((pool) => [pool, amountOf(pool)]));
      const present = this.names.filter((_, index) => at === 0 || index === at % this.names.length || random.bool(0.8));
      const isShared = this.layout === 'ticks' || random.bool(0.3);
      const events = present.map((who) => {
        const sign = at > 0 && !isShared && random.bool(0.25) ? -1 : 1;
        return {
          who,
          ...Object.fromEntries(this.pools.map((pool) => [pool, isShared ? shared[pool] : sign * amountOf(pool)])),
        };
      });
      return { number: at + 1, date: new Date(Date.UTC(2025, 2, 15 + 7 * at)), note: random.pick(NOTES), events };
    });
    this.style = {
      isWorkbook: random.bool(0.03),
      numbers: random.pick(['plain', 'grouped', 'european', 'accounts']),
      dates: random.pick(['iso', 'dmy', 'mdy', 'worded']),
      title: random.bool(0.3),
    };
    this.tabs = this[this.layout]();
  }

  /** Each character's true xp and gold. */
  get balances() {
    const sumOf = (name, pool) =>
      this.events.reduce((sum, event) => sum + ((event.who === name && event[pool]) || 0), 0) / 100;
    return Object.fromEntries(this.names.map((name) => [name, { xp: sumOf(name, 'xp'), gold: sumOf(name, 'gold') }]));
  }

  /** Each figure, with its tab and its row. */
  get figures() {
    let line = 0;
    return Object.entries(this.tabs).flatMap(([tab, rows]) => {
      const first = this.isMarkdown ? line + 4 : this.style.title ? 3 : 1;
      line += rows.length + 4;
      return rows.flatMap((cells, at) =>
        cells.filter((cell) => cell?.countedBy).map((cell: Figure) => ({ cell, tab, row: first + at })),
      );
    });
  }

  get bytes(): Buffer {
    const titled = (rows) => (this.style.title ? [['Tales of the fen'], [], ...rows] : rows);
    const { isWorkbook } = this.style;
    const tabs = Object.entries(this.tabs).map(([name, rows]) => [
      name,
      titled(rows).map((cells) => cells.map((cell) => this.written(cell, isWorkbook))),
    ]);
    if (this.isMarkdown)
      return Buffer.from(
        Object.entries(this.tabs)
          .map(([name, rows]) => this.markdown(name, rows))
          .join(''),
      );
    if (!isWorkbook)
      return Buffer.from(
        stringify(tabs[0][1], {
          delimiter: this.style.numbers === 'european' ? ';' : ',',
          record_delimiter: 'windows',
        }),
      );
    const book = utils.book_new();
    for (const [name, rows] of tabs) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
    return write(book, { type: 'buffer', bookType: 'xlsx' });
  }

  /** Several tables are quicker to read from Markdown than from a workbook. */
  get isMarkdown() {
    return Object.keys(this.tabs).length > 1 && !this.style.isWorkbook;
  }

  private markdown(name, rows) {
    const [header, ...body] = rows.map(
      (cells) => `| ${cells.map((cell) => this.written(cell, false)).join(' | ')} |\n`,
    );
    return `## ${name}\n\n${header}|${'---|'.repeat(rows[0].length)}\n${body.join('')}\n`;
  }

  private get events() {
    return this.sessions.flatMap((session) => session.events.map((event) => ({ ...session, ...event })));
  }

  private written(cell, isWorkbook) {
    if (cell instanceof Date) {
      const [year, month, day] = cell.toISOString().slice(0, 10).split('-');
      const worded = cell.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
      return {
        iso: `${year}-${month}-${day}`,
        dmy: `${day}.${month}.${year}`,
        mdy: `${+month}/${+day}/${year}`,
        worded,
      }[this.style.dates];
    }
    if (!cell?.countedBy) return cell;
    const amount = cell.cents / 100;
    if (isWorkbook || this.style.numbers === 'plain') return amount;
    const digits = Math.abs(amount).toLocaleString(this.style.numbers === 'european' ? 'de' : 'en');
    return amount >= 0 ? digits : this.style.numbers === 'accounts' ? `(${digits})` : `-${digits}`;
  }

  private shuffled(rows) {
    const order = this.random.shuffle(rows[0].map((_, index) => index));
    return rows.map((cells) => order.map((index: number) => cells[index] ?? ''));
  }

  /** A row per event. Its signs are in its numbers, its headers or a column of words. */
  private rowsOf(events, hasNames) {
    const { random, words, pools } = this;
    const [signs, totals] = [random.pick(['numbers', 'headers', 'words']), random.pick(['running', 'footer', 'none'])];
    const isOnce = random.bool(0.3);
    const headersOf = (pool) => [
      ...(signs === 'headers' ? [`${words[pool]} ${words.gain}`, `${words[pool]} ${words.spend}`] : [words[pool]]),
      ...(totals === 'running' ? [`${words[pool]} ${words.running}`] : []),
    ];
    const soFar: Record<string, { figures: Figure[]; cents: number }> = {};
    const rows = events.map((event, at) => {
      const cells = pools.flatMap((pool) => {
        const own = figure(signs === 'numbers' ? event[pool] : Math.abs(event[pool]));
        const run = (soFar[`${event.who} ${pool}`] ??= { figures: [], cents: 0 });
        run.figures.push(own);
        run.cents += event[pool];
        const amounts = signs !== 'headers' ? [own] : event[pool] < 0 ? ['', own] : [own, ''];
        return totals === 'running' ? [...amounts, totalOf([own], run.cents)] : amounts;
      });
      const date = isOnce && events[at - 1]?.date === event.date ? '' : event.date;
      return [
        date,
        hasNames ? event.who : '',
        event.note,
        signs === 'words' ? words.ways[Number(event.xp < 0)] : '',
        ...cells,
      ];
    });
    const footerOf = (who) => [
      words.total,
      hasNames ? who : '',
      '',
      '',
      ...pools.flatMap((pool) => {
        const { figures, cents } = soFar[`${who} ${pool}`];
        return signs === 'headers' ? [totalOf(figures, cents), ''] : [totalOf(figures, cents)];
      }),
    ];
    const footers = totals === 'footer' ? [...new Set(events.map(({ who }) => who))].map(footerOf) : [];
    const header = [
      words.date,
      hasNames ? words.who : 'Level',
      words.note,
      signs === 'words' ? 'Type' : 'Hours',
      ...pools.flatMap(headersOf),
    ];
    return { rows: this.shuffled([header, ...rows, ...footers]), soFar };
  }

  long() {
    return { Log: this.rowsOf(this.events, true).rows };
  }

  perCharacter() {
    return Object.fromEntries(
      this.names.map((name) => [
        name,
        this.rowsOf(
          this.events.filter(({ who }) => who === name),
          false,
        ).rows,
      ]),
    );
  }

  withSummary() {
    const { rows, soFar } = this.rowsOf(this.events, true);
    const totalsOf = (name) =>
      this.pools.map((pool) => totalOf(soFar[`${name} ${pool}`].figures, soFar[`${name} ${pool}`].cents));
    const summary = [
      [this.words.who, ...this.pools.map((pool) => this.words[pool])],
      ...this.names.map((name) => [name, ...totalsOf(name)]),
    ];
    return Object.fromEntries(
      this.random.shuffle([
        ['Log', rows],
        [this.random.pick(['Summary', 'Our heroes']), summary],
      ]),
    );
  }

  /** A column for each character and pool, with a row for each session, and maybe totals. */
  private grid() {
    const { random, words, names, pools } = this;
    const columns = names.flatMap((name) => pools.map((pool) => ({ name, pool })));
    const rows = this.sessions.map(({ events }) =>
      columns.map(({ name, pool }) => {
        const event = events.find(({ who }) => who === name);
        return event ? figure(event[pool]) : words.none;
      }),
    );
    const footer =
      random.bool(0.7) &&
      columns.map((_, at) => totalOf(rows.map((cells) => cells[at]).filter((cell) => cell.countedBy)));
    return { columns, rows, footer };
  }

  wide() {
    const { random, words, pools } = this;
    const { columns, rows, footer } = this.grid();
    const hasSums = pools.length === 1 && random.bool();
    const isByDate = random.bool();
    const header = [
      isByDate ? words.date : words.session,
      ...columns.map(({ name, pool }) => (pools.length > 1 ? `${name} ${words[pool]}` : name)),
    ];
    const body = rows.map((cells, at) => {
      const { date, number, note } = this.sessions[at];
      return [
        isByDate ? date : number,
        ...cells,
        ...(hasSums ? [totalOf(cells.filter((cell) => cell.countedBy))] : []),
        note,
      ];
    });
    const foot = footer ? [[words.total, ...footer]] : [];
    return {
      Log: [
        [...header, ...(hasSums ? [words.total] : []), words.note],
        ...(random.bool(0.2) ? [...foot, ...body] : [...body, ...foot]),
      ],
    };
  }

  across() {
    const { words, pools } = this;
    const { columns, rows, footer } = this.grid();
    const titleOf = this.random.pick([({ number }) => `Session ${number}`, ({ number }) => number, ({ date }) => date]);
    const header = [
      words.who,
      ...(pools.length > 1 ? ['Pool'] : []),
      ...this.sessions.map(titleOf),
      ...(footer ? [words.total] : []),
    ];
    const body = columns.map(({ name, pool }, at) => [
      name,
      ...(pools.length > 1 ? [words[pool]] : []),
      ...rows.map((cells) => cells[at]),
      ...(footer ? [footer[at]] : []),
    ]);
    return { Log: [header, ...body] };
  }

  ticks() {
    const { words, names, pools } = this;
    const rows = this.sessions.map(({ number, events }) => [
      number,
      ...pools.map((pool) => figure(events[0][pool])),
      ...names.map((name) => (events.some(({ who }) => who === name) ? words.tick : '')),
    ]);
    const footer = () => [words.total, ...pools.map((_, at) => totalOf(rows.map((cells) => cells[at + 1])))];
    return {
      Log: [
        [words.session, ...pools.map((pool) => words[pool]), ...names],
        ...rows,
        ...(this.random.bool() ? [footer()] : []),
      ],
    };
  }
}
