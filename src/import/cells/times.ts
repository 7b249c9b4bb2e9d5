import { dateOf, dayOf, type Calendar } from '../../common/calendar.js';
import { LIMITS } from '../../common/limits.js';
import { figure } from '../../common/words.js';
import { quoted, type Spot } from '../errors.js';
import type { Reading, When } from '../log.js';
import { isBlank } from './amounts.js';
import { readDates, type DateCell, type DateHints } from './dates.js';
import { VOCABULARY } from './vocabulary.js';

/** With a Gregorian calendar, dates later than this after its start are taken for real ones. */
const LONGEST_CAMPAIGN_DAYS = 50 * 365;

const SESSION_WORDS = `${VOCABULARY.session} week wk s e g no nr`.replaceAll(' ', '|');
const SESSION = new RegExp(
  String.raw`^(?:(?:${SESSION_WORDS})\.?)? ?#? ?(\d{1,6})(?:[.,]0+|\.|st|nd|rd|th)?(?:$|[:.,]?\s(.+)|[a-z]$)`,
  'is',
);

/** "12", "Session 12" or "12: The mill". Whatever is no number is the session's title. */
export function sessionIn(text: string): { session?: number; title?: string } {
  if (isBlank(text)) return {};
  const [, number, title] = SESSION.exec(text) ?? [];
  return number ? { session: Number(number), title: title?.replace(/^[-–] /, '') } : { title: text };
}

function checkedDay({ errors }: Reading, day: number, text: string, spot: Spot): number | undefined {
  if (day >= 0 && day <= LIMITS.day) return day;
  return errors.add(spot, `${quoted(text)} is day ${figure(day)}, and game days go from 0 to ${figure(LIMITS.day)}.`);
}

export function gameDay(reading: Reading, { text, spot }: DateCell): number | undefined {
  if (!text) return undefined;
  const { calendar } = reading.ledger.campaign;
  const number = /^(?:day ?)?(-?\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]0{1,2})?$/i.exec(text.normalize('NFKC'))?.[1];
  const day = number ? Number(number.replace(/[,. ]/g, '')) : calendar && dayOf(calendar, text);
  if (day !== undefined) return checkedDay(reading, day, text, spot);
  const advice = 'If the column holds real dates, say so with --map HEADER=real-date.';
  return reading.errors.add(spot, `${quoted(text)} is no game day: write a number, from 0. ${advice}`, 'map');
}

function daysByOwnMonths(reading: Reading, calendar: Calendar, cells: readonly DateCell[]): When[] {
  return cells.map(({ text, spot }) => {
    if (!text) return {};
    const spelled = text.replace(/^(\d{3,})[/.](\d+)[/.](\d+)$/, '$1-$2-$3').replace(/,? +/g, ' ');
    const day = dayOf(calendar, spelled);
    if (day !== undefined && day <= LONGEST_CAMPAIGN_DAYS * 4) return { day: checkedDay(reading, day, text, spot) };
    const what = day === undefined ? `no date of the campaign's calendar, such as` : 'centuries after';
    const advice = `If these are real dates, say so with --map "${spot.column}=real-date".`;
    return { day: reading.errors.add(spot, `${quoted(text)} is ${what} ${dateOf(calendar, 0)}. ${advice}`, 'map') };
  });
}

/** A `date` column: game dates if the campaign has a calendar that they belong to, or else real ones. */
export async function datesOf(
  reading: Reading,
  cells: readonly DateCell[],
  hints: DateHints,
): Promise<(When | undefined)[]> {
  const { calendar } = reading.ledger.campaign;
  if (calendar?.months) return daysByOwnMonths(reading, calendar, cells);
  const moments = await readDates(cells, reading, hints);
  if (!calendar) return moments;
  const days = moments.map((moment) => moment && dayOf(calendar, moment.date));
  const areGameDates = days.some((day) => day !== undefined && day >= 0 && day <= LONGEST_CAMPAIGN_DAYS);
  reading.remarks.add(
    areGameDates
      ? `The dates are read as game dates. If they are real ones, say so with --map "${cells[0]?.spot.column}=real-date".`
      : `The dates are far from the calendar's start, ${dateOf(calendar, 0)}, so they are read as real dates.`,
  );
  if (!areGameDates) return moments;
  return days.map((day, index) =>
    day === undefined ? {} : { day: checkedDay(reading, day, cells[index]!.text, cells[index]!.spot) },
  );
}
