import type { Calendar } from '../common/calendar.js';
import {
  ADVANCE_TIME,
  AFFAIRS,
  AWARD,
  CHANGE_RULES,
  CREATE_CAMPAIGN,
  SET_CALENDAR,
  START_SESSION,
  type CampaignCreated,
  type RuleChange,
} from './entry/types.js';
import type { GameEvent } from './entry/entry.js';

/** What holds for the whole campaign. */
export interface Almanac {
  readonly today: number;
  readonly sessions: number;
  readonly calendar?: Calendar;
  readonly changes: readonly GameEvent<RuleChange>[];
}

export const BLANK_ALMANAC: Almanac = { today: 0, sessions: 0, changes: [] };

/** The day to which an award brought the party, if it moved time. */
export const caughtUpTo = ({ type, data }: GameEvent): number | undefined =>
  type === AWARD ? (data as { today?: number }).today : undefined;

export const inAlmanac = (event: GameEvent): boolean => AFFAIRS.has(event.type) || caughtUpTo(event) !== undefined;

export function noted(almanac: Almanac, event: GameEvent): Almanac {
  switch (event.type) {
    case ADVANCE_TIME:
      return { ...almanac, today: almanac.today + (event.data as { days: number }).days };
    case START_SESSION:
      return { ...almanac, sessions: almanac.sessions + 1 };
    case CREATE_CAMPAIGN:
    case SET_CALENDAR:
      return { ...almanac, calendar: (event.data as Pick<CampaignCreated, 'calendar'>).calendar };
    case CHANGE_RULES:
      return { ...almanac, changes: [...almanac.changes, event as GameEvent<RuleChange>] };
    default:
      return { ...almanac, today: Math.max(almanac.today, caughtUpTo(event) ?? 0) };
  }
}
