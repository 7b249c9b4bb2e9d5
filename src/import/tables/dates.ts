import { addDays } from 'date-fns/addDays';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { es } from 'date-fns/locale/es';
import { fr } from 'date-fns/locale/fr';
import { parse } from 'date-fns/parse';
import { listed } from '../../common/words.js';
import { quoted, type Spot } from '../errors.js';
import type { Reading, When } from '../log.js';
import { DATE_ORDERS, type DateOrder } from '../options.js';

export type Moment = Required<Pick<When, 'date' | 'time'>>;

/** The date that a text is in each order of day, month and year. */
type Dates = Partial<Record<DateOrder, string>>;

/** Two-digit years fall from 1970 to 2069. */
const CENTURY = new Date(2020, 0, 1, 12);
const SERIAL_ZERO = new Date(1899, 11, 30, 12);
const LONGEST = 80;
const FIRST: Record<DateOrder, string> = { dmy: 'day', mdy: 'month', ymd: 'year' };

const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:z|[a-z]{3,4})? ?(?:[+-]\d\d:?(?:\d\d)?)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const NUMERIC = /^(\d{1,4}) ?([-/.]) ?(\d{1,2}) ?\2 ?(\d{1,4})\.?$/;
const WORDED = ['d MMMM', 'MMMM d'].flatMap((start) => [`${start} yy`, `${start} y`]).concat('y MMMM d');

function parsed(text: string, pattern: string, locale = enUS): string | undefined {
  const date = parse(text, pattern, CENTURY, { locale });
  return isValid(date) && date.getFullYear() >= 1000 ? lightFormat(date, 'yyyy-MM-dd') : undefined;
}

const inAnyOrder = (date: string | undefined): Dates => ({ dmy: date, mdy: date, ymd: date });

function worded(text: string): string | undefined {
  const words = text
    .replace(/(?<=\d)(st|nd|rd|th|er)\b| (of|de)(?= )/g, '')
    .replace(/\bsept\b/, 'sep')
    .replace(/[-/,. ]+/g, ' ');
  for (const locale of [enUS, de, fr, es]) {
    for (const pattern of WORDED) {
      const date = parsed(words, pattern, locale);
      if (date) return date;
    }
  }
  return undefined;
}

function datesIn(text: string, order: DateOrder | undefined): Dates {
  if (/^\d{8}$/.test(text)) return inAnyOrder(parsed(text, 'yyyyMMdd'));
  // A spreadsheet's count of days, from 1982 to 2064.
  if (/^[345]\d{4}([.,]\d+)?$/.test(text))
    return inAnyOrder(lightFormat(addDays(SERIAL_ZERO, parseInt(text)), 'yyyy-MM-dd'));
  const [, first = '', separator, second, third = ''] = NUMERIC.exec(text) ?? [];
  if (!separator) return inAnyOrder(/\d\d/.test(text) && /\p{L}{3}/u.test(text) ? worded(text) : undefined);
  const parts = `${first} ${second} ${third}`;
  if (first.length === 4) return inAnyOrder(parsed(parts, 'y M d'));
  if (third.length % 2) return {};
  const year = third.length === 2 ? 'yy' : 'y';
  const yearMayLead = first.length === 2 && year === 'yy' && (separator === '-' || order === 'ymd');
  return {
    dmy: parsed(parts, `d M ${year}`),
    mdy: parsed(parts, `M d ${year}`),
    ymd: yearMayLead ? parsed(parts, 'yy M d') : undefined,
  };
}

/** The time of day is taken off. Its zone is not applied: the date is the one that the GM sees in the file. */
function split(written: string): { day: string; time: number } {
  const text = written.slice(0, LONGEST).normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const [whole = '', hours = 0, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return { day: text.slice(0, text.length - whole.length), time: (hour * 60 + Number(minutes)) * 60 + Number(seconds) };
}

/** Reads a column of real dates. The whole column decides whether the day or the month comes first. */
export async function readDates(
  cells: readonly { readonly text: string; readonly spot: Spot }[],
  { options, errors, pause }: Reading,
): Promise<(Moment | undefined)[]> {
  const known = new Map<string, Dates>();
  const read: { dates: Dates; time: number }[] = [];
  for (const { text } of cells) {
    const { day, time } = split(text);
    if (!known.has(day)) known.set(day, datesIn(day, options.dates));
    read.push({ dates: known.get(day)!, time });
    await pause();
  }
  const fits = (order: DateOrder): number => read.filter(({ dates }) => dates[order]).length;
  const most = Math.max(...DATE_ORDERS.map(fits));
  const orders = options.dates ? [options.dates] : DATE_ORDERS.filter((order) => fits(order) === most);
  const order = orders[0]!;

  const doubtful = read.findIndex(({ dates }) => new Set(orders.flatMap((each) => dates[each] ?? [])).size > 1);
  if (doubtful >= 0) {
    const { text, spot } = cells[doubtful]!;
    const choices = orders.map((each) => `${read[doubtful]!.dates[each]} with the ${FIRST[each]} first`);
    const cause = `${quoted(text)} is ${listed(choices)}: day and month could be swapped, and no other date settles it.`;
    errors.add(
      spot,
      `${cause} Give ${listed(
        orders.map((each) => `--dates ${each}`),
        'or',
      )}.`,
      'dates',
    );
  }
  return read.map(({ dates, time }, index) => {
    const { text, spot } = cells[index]!;
    if (!text) return undefined;
    if (dates[order]) return { date: dates[order], time };
    if (!Object.values(dates).some(Boolean))
      return errors.add(spot, `${quoted(text)} is not a date such as 2026-01-31.`);
    const decider = options.dates ? 'that was chosen' : 'of the other dates';
    return errors.add(
      spot,
      `${quoted(text)} does not fit the order ${decider}, which has the ${FIRST[order]} first.`,
      'dates',
    );
  });
}
