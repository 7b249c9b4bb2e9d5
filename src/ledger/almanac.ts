import type { Calendar } from './calendar.js';
import {
  ADVANCE_TIME,
  AFFAIRS,
  AWARD,
  CHANGE_RULES,
  CREATE_CAMPAIGN,
  SET_CALENDAR,
  START_SESSION,
  type Founding,
  type RuleChange,
} from './entry-types.js';
import type { Fact } from './entry.js';

/** What holds for the whole campaign. */
export interface Almanac {
  readonly today: number;
  readonly sessions: number;
  readonly calendar?: Calendar;
  readonly changes: readonly Fact<RuleChange>[];
}

export const BLANK_ALMANAC: Almanac = { today: 0, sessions: 0, changes: [] };

/** The day to which an award brought the party, if it moved time. */
export const caughtUpTo = ({ type, data }: Fact): number | undefined =>
  type === AWARD ? (data as { today?: number }).today : undefined;

export const inAlmanac = (fact: Fact): boolean => AFFAIRS.has(fact.type) || caughtUpTo(fact) !== undefined;

export function noted(almanac: Almanac, fact: Fact): Almanac {
  switch (fact.type) {
    case ADVANCE_TIME:
      return { ...almanac, today: almanac.today + (fact.data as { days: number }).days };
    case START_SESSION:
      return { ...almanac, sessions: almanac.sessions + 1 };
    case CREATE_CAMPAIGN:
    case SET_CALENDAR:
      return { ...almanac, calendar: (fact.data as Pick<Founding, 'calendar'>).calendar };
    case CHANGE_RULES:
      return { ...almanac, changes: [...almanac.changes, fact as Fact<RuleChange>] };
    default:
      return { ...almanac, today: Math.max(almanac.today, caughtUpTo(fact) ?? 0) };
  }
}
