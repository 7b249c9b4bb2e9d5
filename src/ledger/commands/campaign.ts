import { CalendarShape } from './calendar.js';
import { dateOf, dayOf, type Calendar } from '../../common/calendar.js';
import { Command, DatedCommand, ownFields } from '../system/command.js';
import type { RuleChange, SessionStart } from '../entry/types.js';
import { LIMITS } from '../../common/limits.js';
import { malformed } from '../../common/errors.js';
import { toStored } from '../rules/stored.js';
import { checkedPatch } from '../rules/validity.js';
import { changeInWords } from '../rules/wording.js';
import {
  anyObject,
  characterId,
  Field,
  listOf,
  nested,
  oneOf,
  Optional,
  realDate,
  text,
  whole,
} from '../../common/shape/index.js';
import { MODES, type Mode } from '../system.js';
import { counted } from '../../common/words.js';
import { mustExist, proceeding } from './proceeding.js';

class AdvanceTime extends Command {
  @Field(whole(1, LIMITS.day), 'How many days pass') days!: number;
}

const advanceTime = proceeding({
  type: 'advance-time',
  summary: "Move the party's day forward",
  role: 'gm',
  shape: AdvanceTime,
  decide: ({ days }) => ({ data: { days } }),
  describe: ({ days }) => `${counted(days, 'day')} passed`,
});

class StartSession extends DatedCommand {
  @Optional(text(), "The game session's title") title?: string;
  @Optional(realDate(), 'The real date') date?: string;
  @Optional(listOf(characterId(), { unique: true }), 'Who is at the table') present?: string[];
}

const startSession = proceeding<StartSession, SessionStart>({
  type: 'start-session',
  summary: 'Start a game session',
  role: 'gm',
  shape: StartSession,
  decide(command, { ledger }) {
    mustExist(ledger, command.present ?? []);
    return { data: ownFields(command) };
  },
  describe: ({ title }) => (title ? `A game session began: ${title}` : 'A game session began'),
});

export function checkCalendar(calendar: Calendar | undefined): void {
  if (!calendar || dayOf(calendar, calendar.start) === 0) return;
  throw malformed(`calendar.start must be a date of that calendar, and ${calendar.start} is none.`, 'calendar.start');
}

class SetCalendar extends Command {
  @Field(nested(CalendarShape), 'The date of day 0, and the months') calendar!: Calendar;
}

const setCalendar = proceeding({
  type: 'set-calendar',
  summary: 'Give game days their dates',
  role: 'gm',
  shape: SetCalendar,
  decide({ calendar }) {
    checkCalendar(calendar);
    return { data: { calendar } };
  },
  describe: ({ calendar }) => `Set the calendar: day 0 is ${dateOf(calendar, 0)}`,
});

class ChangeRules extends Command {
  @Field(anyObject(), 'A JSON Merge Patch on the rules document') patch!: object;
  @Field(oneOf(MODES), 'What the change does to the past') mode!: Mode;
  @Optional(characterId(), 'The one character it is for (default: everyone)') character?: string;
}

const changeRules = proceeding<ChangeRules, RuleChange>({
  type: 'change-rules',
  summary: 'Change the rules, for everyone or for one character',
  role: 'gm',
  shape: ChangeRules,
  decide({ patch, mode, character }, { ledger }) {
    mustExist(ledger, [character]);
    const stored = toStored(ledger.rulebook.founded.schema, checkedPatch(ledger.system, patch));
    return { character, data: { patch: stored, mode } };
  },
  describe: ({ patch, mode }, ledger) => changeInWords(patch, mode, ledger.rules()),
});

export const campaignCommands = [advanceTime, startSession, setCalendar, changeRules];
