import { dateOf, type Calendar } from '../../common/calendar.js';
import { refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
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
import { counted } from '../../common/words.js';
import { MODES, type Mode, type RuleChange, type SessionStart } from '../entry/types.js';
import { toStored } from '../rules/stored.js';
import { checkedPatch } from '../rules/validity.js';
import { changeInWords } from '../rules/wording.js';
import { Command, DatedCommand, ownFields } from '../system/command.js';
import { CalendarShape, checkCalendar } from './calendar.js';
import { campaignCommand } from './campaign-command.js';

class AdvanceTime extends Command {
  @Field(whole(1, LIMITS.day), 'How many days pass') days!: number;
}

const advanceTime = campaignCommand({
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
  @Optional(whole(1, LIMITS.entries), 'Its number (default: the next after the highest)') number?: number;
}

const startSession = campaignCommand<StartSession, SessionStart>({
  type: 'start-session',
  summary: 'Start a game session',
  role: 'gm',
  shape: StartSession,
  recall: (_, given) => ({ number: given?.number }),
  decide(command, { ledger: { sessions }, party, replacing: [old] }) {
    party.mustExist(command.present ?? []);
    const had = (old?.data as SessionStart | undefined)?.number;
    const { number = had ?? sessions.highest + 1 } = command;
    if (command.number !== undefined && number !== had && sessions.find(number))
      throw refused('session-exists', `There is already a game session ${number}.`);
    if (number !== (had ?? number))
      throw refused('not-amendable', `A game session keeps its number. Void session ${had}, and start another.`);
    return { data: { ...ownFields(command), number } };
  },
  describe: ({ title }) => (title ? `A game session began: ${title}` : 'A game session began'),
});

class SetCalendar extends Command {
  @Field(nested(CalendarShape), 'The date of day 0, and the months') calendar!: Calendar;
}

const setCalendar = campaignCommand({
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

const changeRules = campaignCommand<ChangeRules, RuleChange>({
  type: 'change-rules',
  summary: 'Change the rules, for everyone or for one character',
  role: 'gm',
  shape: ChangeRules,
  decide({ patch, mode, character }, { ledger, party }) {
    party.mustExist([character]);
    const stored = toStored(ledger.rulebook.initial.schema, checkedPatch(ledger.system, patch));
    return { character, data: { patch: stored, mode } };
  },
  describe: ({ patch, mode }, { ledger, character }) =>
    changeInWords(patch, mode, ledger.rules(character), character === undefined ? undefined : ledger.rules()),
});

export const campaignCommands = [advanceTime, startSession, setCalendar, changeRules];
