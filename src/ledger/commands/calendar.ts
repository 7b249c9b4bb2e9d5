import { dayOf, NUMERIC, type Calendar, type Month } from '../../common/calendar.js';
import { malformed } from '../../common/errors.js';
import { Field, listOf, nested, Optional, satisfying, text, whole } from '../../common/shape/index.js';

class MonthShape implements Month {
  @Field(text(), "The month's name") name!: string;
  @Field(whole(1, 1_000), 'Its length in days') days!: number;
}

const numericDate = satisfying(
  'a date such as 1372-01-31',
  { type: 'string', pattern: NUMERIC.source },
  (value) => typeof value === 'string' && NUMERIC.test(value),
);

export class CalendarShape implements Calendar {
  @Field(numericDate, 'The date of day 0, as year-month-day') start!: string;
  @Optional(listOf(nested(MonthShape), { min: 1, max: 100 }), 'The months of a year (default: Gregorian)')
  months?: Month[];
}

export function checkCalendar(calendar: Calendar | undefined): void {
  if (!calendar || dayOf(calendar, calendar.start) === 0) return;
  throw malformed(`calendar.start must be a date of that calendar, and ${calendar.start} is none.`, 'calendar.start');
}
