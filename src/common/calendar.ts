// Dates for game days. It imports nothing, so the web app can read dates as the server does.

export const NUMERIC = /^(\d{1,6})-(\d{1,3})-(\d{1,4})$/;
const WORDED = /^(\d{1,4}) (.+) (\d{1,6})$/;
const DAY_MS = 86_400_000;
const GREGORIAN = 'January February March April May June July August September October November December'.split(' ');

export interface Month {
  readonly name: string;
  readonly days: number;
}

/** Names game days, for display and input only. */
export interface Calendar {
  /** The date of day 0, as year-month-day. */
  readonly start: string;
  /** Gregorian, if left out. */
  readonly months?: readonly Month[];
}

type DateParts = readonly [year: number, month: number, day: number];

const daysIn = (months: readonly Month[]): number => months.reduce((sum, { days }) => sum + days, 0);
const monthNames = ({ months }: Calendar): string[] => months?.map(({ name }) => name) ?? GREGORIAN;

function ordinalOf({ months }: Calendar, [year, month, day]: DateParts): number {
  if (!months) return new Date(0).setUTCFullYear(year, month - 1, day) / DAY_MS;
  return year * daysIn(months) + daysIn(months.slice(0, month - 1)) + day - 1;
}

function partsOf({ months }: Calendar, ordinal: number): DateParts {
  if (!months) {
    const date = new Date(ordinal * DAY_MS);
    return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  }
  let [month, day] = [0, ordinal % daysIn(months)];
  while (day >= months[month]!.days) day -= months[month++]!.days;
  return [Math.floor(ordinal / daysIn(months)), month + 1, day + 1];
}

function parsed(calendar: Calendar, date: string): DateParts | undefined {
  const numeric = NUMERIC.exec(date);
  if (numeric) return [Number(numeric[1]), Number(numeric[2]), Number(numeric[3])];
  const worded = WORDED.exec(date);
  const month = monthNames(calendar).findIndex((name) => name.toLowerCase() === worded?.[2]?.toLowerCase());
  return worded && month >= 0 ? [Number(worded[3]), month + 1, Number(worded[1])] : undefined;
}

/** The game day of `1372-03-09` or `9 Thaw 1372`; nothing if the calendar has no such date. */
export function dayOf(calendar: Calendar, date: string): number | undefined {
  const parts = parsed(calendar, date.trim());
  if (!parts || parts[1] < 1 || parts[2] < 1) return undefined;
  const ordinal = ordinalOf(calendar, parts);
  if (String(partsOf(calendar, ordinal)) !== String(parts)) return undefined;
  return ordinal - ordinalOf(calendar, parsed(calendar, calendar.start)!);
}

/** "9 Thaw 1372". */
export function dateOf(calendar: Calendar, gameDay: number): string {
  const [year, month, day] = partsOf(calendar, ordinalOf(calendar, parsed(calendar, calendar.start)!) + gameDay);
  return `${day} ${monthNames(calendar)[month - 1]} ${year}`;
}
