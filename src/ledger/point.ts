// The pipeline's cut: the ledger as it stood at a point of the past.
import { DaybookError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { entrySeq, gameDay, Optional, realDate, whole } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';
import { Shifts, type Shift } from './corrections/time.js';
import type { GameEvent } from './entry/entry.js';
import { CHANGE_RULES, isCreation } from './entry/types.js';
import type { Ledger } from './ledger.js';
import type { Sheet } from './system/character.js';
import { mustNotBeFund } from './table/funds.js';

/** A point in a campaign. With nothing named, it is now. */
export class Point {
  @Optional(gameDay(), 'The end of this game day, by all that is known') day?: number;
  @Optional(entrySeq(), 'As the ledger stood after this entry') seq?: number;
  @Optional(whole(0, LIMITS.entries), 'As it stood at the end of this game session') session?: number;
  @Optional(realDate(), 'As it stood at the end of this real date') date?: string;
}

type Test = (event: GameEvent) => boolean;

/** The days that passed in events which are left out. What counts but was recorded after them must not have them. */
function passagesLeftOut(ledger: Ledger, counts: Test, from: number): Shift[] {
  let { today } = ledger.campaignTimeline.stateBefore(from);
  return ledger.campaignTimeline.stepsFrom(from).flatMap(({ event, state }) => {
    const by = today - state.today;
    today = state.today;
    return by === 0 || counts(event) ? [] : { seq: event.seq, end: today, by };
  });
}

/** The ledger with only the live events that are early enough, and what those rest on. */
function cutAt(ledger: Ledger, { session, date }: Point, everyRuleChange: boolean): Ledger {
  const { sessions, corrections, log } = ledger;
  if (session && session > sessions.highest)
    throw new DaybookError('not-found', 'unknown-session', `There is no game session ${session}.`);
  // What was set up before the first session is no later than that session, whenever it was typed in.
  const [opening] = ledger.campaignTimeline.sessionStarts.slice(0, 1);
  const isImported: Test = ({ seq }) => log.at(seq)!.origin !== undefined;
  const isBy = (event: GameEvent, day: string): boolean =>
    sessions.dateOf(event) <= day ||
    (opening !== undefined && event.seq < opening.seq && !isImported(event) && sessions.dateOf(opening) <= day);
  const isEarly: Test = (event) =>
    event.seq === 1 ||
    ((session === undefined || sessions.numberOf(event) <= session) && (date === undefined || isBy(event, date)));

  // The session changes only where one starts or is named, so the rest need no look.
  const naming = new Set(log.namingSessions.slice().map((entry) => corrections.amendmentOf(entry.seq) ?? entry));
  const turns =
    date === undefined
      ? [...ledger.campaignTimeline.sessionStarts.slice(), ...corrections.liveIn([...naming])]
      : corrections.liveIn(ledger.entries());
  const from = turns.reduce((first, event) => (event.seq < first && !isEarly(event) ? event.seq : first), Infinity);
  if (from === Infinity) return ledger;

  // An import can put old history after newer play, and it needs the characters and the pools that were made for it.
  const late = turns.filter((event) => event.seq > from && isEarly(event));
  const lastImported = late.findLast(isImported)?.seq ?? 0;
  const needed = new Set(late.map(({ character }) => character));
  const counts: Test = (event) =>
    isEarly(event) ||
    (isCreation(event) && needed.has(event.character)) ||
    (event.type === CHANGE_RULES && (everyRuleChange || event.seq < lastImported));

  const shifts = new Shifts(passagesLeftOut(ledger, counts, from));
  return ledger.only((event) => (!counts(event) ? undefined : isImported(event) ? event : shifts.move(event)), from);
}

/**
 * The ledger as it stood at a point's entry, session and date. Its `day` is left for whoever reads a sheet.
 * @param everyRuleChange whether later sessions' rule changes count too, as they do in a history's rows
 */
export function ledgerAt(ledger: Ledger, point: Point, everyRuleChange = false): Ledger {
  const { seq = ledger.head, session, date } = point;
  if (seq > ledger.head)
    throw new DaybookError('not-found', 'unknown-entry', `There is no entry ${seq}: the last is ${ledger.head}.`);
  const known = seq === ledger.head ? ledger : ledger.until(seq);
  return session === undefined && date === undefined ? known : cutAt(known, point, everyRuleChange);
}

export function sheetAt(ledger: Ledger, character: string, point: Point = {}): Sheet {
  const sheet = ledgerAt(ledger, point).sheet(character, point.day);
  if (sheet) return sheet;
  mustNotBeFund(ledger, character);
  const detail = ledger.exists(character)
    ? `"${character}" did not exist yet at that point.`
    : noSuch('character', character, ledger.characters());
  throw new DaybookError('not-found', 'unknown-character', detail);
}
