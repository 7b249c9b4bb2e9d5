// The API counts in game days, and gives the campaign's calendar so that a client can name them.
import type { Api } from '../api/types.js';

type Calendar = Api['Calendar'];

const DAY_MS = 86_400_000;
const GREGORIAN = Array.from({ length: 12 }, (_, month) =>
  new Date(2000, month).toLocaleString('en', { month: 'long' }),
);

/** Days since the calendar's own epoch; nothing if the month has no such day. */
function counted({ months }: Calendar, [year = 0, month = 0, day = 0]: readonly number[]): number | undefined {
  const firstOf = (index: number): number =>
    months
      ? months.reduce((sum, { days }, each) => sum + days * (year + Number(each < index)), 0)
      : new Date(0).setUTCFullYear(year, index, 1) / DAY_MS;
  const count = firstOf(month - 1) + day - 1;
  return month >= 1 && month <= (months ?? GREGORIAN).length && day >= 1 && count < firstOf(month) ? count : undefined;
}

function partsOf({ months }: Calendar, date: string): number[] {
  if (/^\d+-\d+-\d+$/.test(date)) return date.split('-').map(Number);
  const [, day, month, year] = /^(\d+) (.+) (\d+)$/.exec(date.toLowerCase()) ?? [];
  const names = months?.map(({ name }) => name) ?? GREGORIAN;
  return [Number(year), names.findIndex((name) => name.toLowerCase() === month) + 1, Number(day)];
}

/** The game day of `1372-03-09` or `9 Thaw 1372`; nothing if the campaign has no such date. */
export function dayOf(calendar: Calendar, date: string): number | undefined {
  const [count, start = 0] = [date, calendar.start].map((each) => counted(calendar, partsOf(calendar, each)));
  return count !== undefined && count >= start ? count - start : undefined;
}
