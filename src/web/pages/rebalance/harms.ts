import type { Api } from '../../api/types.js';
import { counted } from '../../words.js';

export type Result = Api['ModeResult'];

export const MODES: Record<Api['Mode'], { title: string; meaning: string }> = {
  'from-now': { title: 'From now on', meaning: 'The past stands. Only new entries see the change.' },
  'keep-levels': { title: 'Keep levels', meaning: 'Levels stay. Pools pay or get back the difference.' },
  'keep-spending': { title: 'Keep spending', meaning: 'What was spent stays. Levels follow the new price.' },
};

/** The gravest first. */
export const HARMS: Record<Api['Alarm']['kind'], { one: string; many: string; mark: string }> = {
  death: { one: 'death', many: 'deaths', mark: 'Dies' },
  'lost-character': { one: 'character lost', many: 'characters lost', mark: 'Gone' },
  'lost-skill': { one: 'skill lost', many: 'skills lost', mark: 'Skill lost' },
  'lost-level': { one: 'level falls', many: 'levels fall', mark: 'Level lost' },
  prerequisite: { one: 'prerequisite lost', many: 'prerequisites lost', mark: 'Prerequisite lost' },
  debt: { one: 'debt', many: 'debts', mark: 'In debt' },
};

const KINDS = Object.keys(HARMS) as Api['Alarm']['kind'][];

export const gravestFirst = (alarms: readonly Api['Alarm'][]): Api['Alarm'][] =>
  alarms.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));

export const alarmsIn = ({ outcomes }: Pick<Result, 'outcomes'>): Api['Alarm'][] =>
  gravestFirst(outcomes.flatMap(({ alarms }) => alarms));

/** "1 death", "2 debts". */
export const tallyOf = (alarms: readonly Api['Alarm'][]): string[] =>
  KINDS.flatMap((kind) => {
    const count = alarms.filter((alarm) => alarm.kind === kind).length;
    return count > 0 ? counted(count, HARMS[kind].one, HARMS[kind].many) : [];
  });
