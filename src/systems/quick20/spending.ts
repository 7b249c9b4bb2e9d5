import { times } from '../../common/amounts.js';
import { malformed } from '../../common/errors.js';
import { Field, oneOf, Optional, whole } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { droppedWith, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { abilityOf } from './classes.js';
import type { Rules } from './rules.js';
import { bonus, CASH, decider, SAVES, SKILL_POINTS, STAT_NAMES, type Save, type Stat, type State } from './state.js';
import { learn, ranksIn, SubjectCommand, subjectOf } from './subjects.js';

const TARGETS = [
  'hp',
  'chi',
  'save',
  'attack',
  'defense',
  'initiative',
  'movement',
  'training',
  'power',
  'wealth',
] as const;
type Target = (typeof TARGETS)[number];

/** The fields that say which one is meant, and the target that needs each. */
const NEEDED_FOR = { save: 'save', class: 'training', power: 'power' } as const;

class Spend extends SubjectCommand {
  @Field(oneOf(TARGETS), 'What to improve') on!: Target;
  @Optional(whole(1, 1_000), 'How many skill points (default 1)') points?: number;
  @Optional(oneOf(Object.keys(SAVES)), 'Which save') save?: Save;
}

type Spending = Own<Spend> & { readonly points: number };

export function payPoints(character: State, points: number, what: string, context: EvolveContext<Rules>): void {
  context.pay(SKILL_POINTS, points, what);
  character.pointsSpent += points;
}

function nameOf(data: Spending, rules: Rules): string {
  if (data.on === 'training' || data.on === 'power') return subjectOf(rules, data).name;
  return data.on === 'wealth' ? 'Wealth' : STAT_NAMES[data.save ?? (data.on as Stat)];
}

function checkTime(character: State, data: Spending, context: EvolveContext<Rules>): void {
  if (character.status === 'creating' || character.levelUpDay === character.day) return;
  const what = nameOf(data, context.rules);
  context.breach(
    'wrong-time',
    `${character.name} can buy ${what} only while being created or on the day of a level-up.`,
  );
}

function checkMovement({ name, natural, bought }: State, gain: number, context: EvolveContext<Rules>): void {
  const { most } = context.rules.movement;
  // Flaws are left out of this, or removing one would pass the limit.
  const reaching = natural.movement + bought.movement + gain;
  if (reaching > most) context.breach('at-maximum', `Movement stops at ${most}, and ${name} would have ${reaching}.`);
}

function freeRanksFor(character: State, data: Spending, { start: { freeRanksPerClass } }: Rules): number {
  if (freeRanksPerClass === undefined) return character.freeRanks;
  return Math.min(character.freeRanks, Math.max(0, freeRanksPerClass - ranksIn(character, data)));
}

/** The text's summary can be read as adding the ability's bonus to the ranks that a point buys. */
function moreRanks(character: State, { class: trained }: Spending, rules: Rules): number {
  const ability = trained && rules.training.abilityAddsRanks && abilityOf(rules, trained);
  return ability ? Math.max(0, bonus(character, ability)) : 0;
}

export const spend = decider<Spend, Spending>({
  type: 'spend',
  summary: 'Spend skill points; while creating, training uses the free ranks first',
  shape: Spend,
  role: 'player',
  gmOnly: ({ on }) => (on === 'wealth' ? 'trade skill points for cash' : undefined),
  keep: droppedWith({ on: ['save', 'class', 'power'] }),
  decide(command) {
    for (const field of ['save', 'class', 'power'] as const) {
      const needed = command.on === NEEDED_FOR[field];
      if (needed === (command[field] !== undefined)) continue;
      throw malformed(`spend: ${field} is ${needed ? 'needed' : 'only'} for spending on ${NEEDED_FOR[field]}.`, field);
    }
    return [{ data: { ...ownFields(command), points: command.points ?? 1 } }];
  },
  evolve(character, data, context) {
    const { on, points, save } = data;
    const { rules } = context;
    const free = on === 'training' ? Math.min(points, freeRanksFor(character, data, rules)) : 0;
    const gain = free + times(rules.perPoint[on] + moreRanks(character, data, rules), points - free);

    if (on === 'hp' || on === 'chi' || on === 'wealth') checkTime(character, data, context);
    if (on === 'movement') checkMovement(character, gain, context);

    if (on === 'training' || on === 'power') learn(character, data, gain, context);
    else if (on === 'wealth') context.adjust(CASH, gain);
    else character.bought[save ?? (on as Stat)] += gain;
    character.freeRanks -= free;
    payPoints(character, points - free, nameOf(data, context.rules), context);
  },
  describe(data, { rules, before, after }) {
    const free = before.freeRanks - after.freeRanks;
    if (free > 0) return `Took ${nameOf(data, rules)} with ${counted(free, 'free rank')}`;
    return data.on === 'wealth' ? 'Traded skill points for cash' : `Improved ${nameOf(data, rules)}`;
  },
});
