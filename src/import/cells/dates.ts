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
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | \(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?$/;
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

function fullDatesIn(text: string): Dates {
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
  const yearMayLead = first.length === 2 && year === 'yy';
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

/** A leap year, to stand in for the year of a date that has none. */
const NO_YEAR = '1004';

function datesIn(text: string): Dates {
  const [, first, second] = /^(\d{1,2}) ?[-/.] ?(\d{1,2})\.?$/.exec(text) ?? [];
  if (first) return fullDatesIn(`${first}/${second}/${NO_YEAR}`);
  const isShort = /^\D*\d{1,2}\D*$/.test(text) && /\p{L}{3}/u.test(text);
  return fullDatesIn(isShort ? `${text} ${NO_YEAR}` : text);
}

const MONTH = /\b(?:jan|f[eé][bv]|m[aä]r|a[pvb]r|ma[yi]|ju[nli]|a[ugo][gouû]|sep|o[ck]t|nov|d[eéi][cz]|ene)/;

/** Whether a text is a date in some order. A bare number is not, though a column of dates may hold some. */
export function isDate(text: string): boolean {
  if (text.length > LONGEST || !/\d/.test(text)) return false;
  const { day } = split(text);
  if (NUMERIC.test(day) || /^\d{1,2}(?:\/\d{1,2}|\.\d{1,2}\.)$/.test(day)) return true;
  return day.length < 30 && MONTH.test(day) && datesIn(day).dmy !== undefined;
}

export interface DateCell {
  readonly text: string;
  readonly spot: Spot;
}

/** What the rest of a file says of a column's dates. */
export interface DateHints {
  year?: number;
  /** The order that the file's other columns settle. */
  readonly order?: DateOrder;
}

const spanOf = (all: readonly Dates[], order: DateOrder): number => {
  const times = all.flatMap((dates) => Date.parse(dates[order] ?? '') || []).sort((a, b) => a - b);
  return times.at(-1)! - times[0]!;
};

/** The orders that most dates fit. Nearly any two-digit year could lead, so that needs dates no farther apart. */
function ordersFitting(all: readonly Dates[]): DateOrder[] {
  const fits = DATE_ORDERS.map((order) => all.filter((dates) => dates[order]).length);
  const orders = DATE_ORDERS.filter((_, at) => fits[at] === Math.max(...fits));
  const others = orders.filter((order) => order !== 'ymd');
  const nextYear = String(new Date().getFullYear() + 2);
  const isFar = all.some(({ ymd = '', dmy, mdy }) => ymd > nextYear && ymd !== (dmy ?? mdy));
  return others.length > 0 && (isFar || others.some((order) => spanOf(all, order) < spanOf(all, 'ymd')))
    ? others
    : orders;
}

export function orderShownBy(texts: readonly string[]): DateOrder | undefined {
  const [only, other] = ordersFitting([...new Set(texts)].map((text) => datesIn(split(text).day)));
  return other ? undefined : only;
}

function askOrder({ errors }: Reading, { text, spot }: DateCell, dates: Dates, orders: readonly DateOrder[]): void {
  const readings = orders.map((order) => `${dates[order]?.replace(`${NO_YEAR}-`, '')} with the ${FIRST[order]} first`);
  const flags = listed(
    orders.map((order) => `--dates ${order}`),
    'or',
  );
  const choices = orders.map((value, at) => ({ value, label: readings[at]! }));
  errors.add(
    spot,
    `${quoted(text)} is ${listed(readings)}, and no other date settles it. Give ${flags}.`,
    'dates',
    choices,
  );
}

/** Gives each date that has no year the one that follows from the date above it. */
function withYears(dates: readonly (string | undefined)[], firstYear: number | undefined): (string | undefined)[] {
  const months = dates.flatMap((date) => (date ? Number(date.slice(5, 7)) + Number(date.slice(8)) / 32 : []));
  const steps = months.slice(1).map((month, at) => (month - months[at]! + 12) % 12);
  const isNewestFirst =
    steps.filter((step) => step > 9).length > Math.max(1, steps.filter((step) => step > 0).length / 2);
  const way = isNewestFirst ? -1 : 1;
  let [year, at] = [firstYear, -1];
  return dates.map((date) => {
    if (!date) return undefined;
    const step = way * (months[++at]! - (months[at - 1] ?? months[at]!));
    if (!date.startsWith(NO_YEAR)) year = Number(date.slice(0, 4));
    // A step back of under a month is a row out of order, whether or not it crosses New Year.
    else if (year && (step < -1 || step > 11)) year += step < 0 ? way : -way;
    return year ? `${year}${date.slice(4)}` : date;
  });
}

/** Reads a column of real dates. The whole column decides whether the day or the month comes first. */
export async function readDates(
  cells: readonly DateCell[],
  reading: Reading,
  hints: DateHints = {},
): Promise<(Moment | undefined)[]> {
  const { options, errors, pause } = reading;
  const [byText, byDay] = [new Map<string, { dates: Dates; time: number }>(), new Map<string, Dates>()];
  for (const { text } of cells) {
    if (byText.has(text)) continue;
    const { day, time } = split(text);
    if (!byDay.has(day)) byDay.set(day, datesIn(day));
    byText.set(text, { dates: byDay.get(day)!, time });
    await pause();
  }
  const datesOf = ({ text }: DateCell): Dates => byText.get(text)!.dates;
  const fitting = options.dates ? [options.dates] : ordersFitting([...byDay.values()]);
  const orders = hints.order && fitting.includes(hints.order) ? [hints.order] : fitting;
  const order = orders[0]!;
  const doubtful = cells.find((cell) =>
    orders.some((each) => (datesOf(cell)[each] ?? datesOf(cell)[order]) !== datesOf(cell)[order]),
  );
  if (doubtful) askOrder(reading, doubtful, datesOf(doubtful), orders);

  const dated = withYears(
    cells.map((cell) => datesOf(cell)[order]),
    hints.year ?? options.year,
  );
  const yearless = cells[dated.findIndex((date) => date?.startsWith(NO_YEAR))];
  if (yearless)
    errors.add(yearless.spot, `${quoted(yearless.text)} has no year. Give the first row's with --year.`, 'year');
  const told = new Set<Spot>();
  return cells.map((cell, index) => {
    const [{ text, spot }, date] = [cell, dated[index]];
    const exists = date && (!date.endsWith('02-29') || parsed(date, 'y-MM-dd'));
    if (exists) return { date, time: byText.get(text)!.time };
    if (!text || told.has(spot)) return undefined;
    told.add(spot);
    if (date || !Object.values(datesOf(cell)).some(Boolean))
      return errors.add(spot, `${quoted(text)} is not a date such as 2026-01-31.`);
    const decider = options.dates ? 'that was chosen' : 'of the other dates';
    return errors.add(
      spot,
      `${quoted(text)} does not fit the order ${decider}, which has the ${FIRST[order]} first.`,
      'dates',
    );
  });
}
