import { Field, oneOf, Optional, whole } from '../../common/shape/index.js';
import { counted, figure } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { Rules } from './rules.js';
import { currentChi, currentHp, decider, maximum, type State, type Vital } from './state.js';

const HOURS_A_DAY = 24;
const UNITS = { hp: 'HP', chi: 'chi' } as const;

export function conditionOf(character: State): 'ok' | 'disabled' | 'dying' | 'dead' | 'exhausted' {
  const hp = currentHp(character);
  if (character.status === 'dead') return 'dead';
  if (hp < 0) return 'dying';
  if (hp === 0) return 'disabled';
  return currentChi(character) === 0 ? 'exhausted' : 'ok';
}

export function dieOfWounds(character: State, rules: Rules): void {
  if (currentHp(character) > rules.health.deadAt) return;
  character.status = 'dead';
  character.inEffect.clear();
}

/** Moves chi either way. It never goes below 0, so none is owed when it comes back. */
export function moveChi(character: State, amount: number): void {
  const most = maximum(character, 'chi');
  character.lost.chi = most - Math.min(most, Math.max(0, currentChi(character) + amount));
}

function recoverHp(character: State, amount: number): void {
  character.lost.hp = Math.max(0, character.lost.hp - amount);
  if (amount > 0) character.stable = true;
}

export const regained = (vital: Vital, before: State, after: State): string =>
  `${figure(Math.max(0, before.lost[vital] - after.lost[vital]))} ${UNITS[vital]}`;

class Amount extends CharacterCommand {
  @Field(whole(1), 'How many points') amount!: number;
  @Optional(oneOf(['hp', 'chi']), 'Of what (default hp)') to?: Vital;
}

export const damage = decider({
  type: 'damage',
  summary: 'Take HP or chi from a character',
  shape: Amount,
  role: 'gm',
  evolve(character, { amount, to }, context) {
    if (to === 'chi') return moveChi(character, -amount);
    character.lost.hp += amount;
    character.stable = false;
    dieOfWounds(character, context.rules);
  },
  describe({ amount, to = 'hp' }, { before, after }) {
    const lost = `Lost ${figure(amount)} ${UNITS[to]}`;
    const condition = conditionOf(after);
    return condition === conditionOf(before) ? lost : `${lost} and was ${condition}`;
  },
});

export const heal = decider({
  type: 'heal',
  summary: 'Give back HP or chi',
  shape: Amount,
  role: 'gm',
  evolve: (character, { amount, to }) => (to === 'chi' ? moveChi : recoverHp)(character, amount),
  describe: ({ to = 'hp' }, { before, after }) => `Was healed and regained ${regained(to, before, after)}`,
});

export const stabilize = decider({
  type: 'stabilize',
  summary: 'Stop a dying character from losing HP',
  shape: CharacterCommand,
  role: 'gm',
  evolve(character, _, context) {
    const hp = currentHp(character);
    if (hp >= 0) return context.impossible('not-dying', `${character.name} has ${hp} HP and is not dying.`);
    character.stable = true;
  },
  describe: () => 'Was stabilized',
});

class Rest extends CharacterCommand {
  @Optional(whole(1, 10_000), 'Full days of rest') days?: number;
  @Optional(whole(1, 10_000), "Hours of rest (default: a night's, if there are no days)") hours?: number;
}

export const rest = decider<Rest, { hours: number }>({
  type: 'rest',
  summary: 'Rest to regain HP',
  shape: Rest,
  role: 'player',
  claim: () => 'rest that costs nothing',
  recall([event], given) {
    const { hours } = event!.data;
    return given ?? { days: Math.floor(hours / HOURS_A_DAY) || undefined, hours: hours % HOURS_A_DAY || undefined };
  },
  decide: ({ days = 0, hours }, { rules }) => [
    { data: { hours: days * HOURS_A_DAY + (hours ?? (days > 0 ? 0 : rules.health.restHours)) } },
  ],
  evolve(character, { hours }, context) {
    const { restHours, perRest, perDay } = context.rules.health;
    const perLevel = Math.floor(hours / HOURS_A_DAY) * perDay + (hours % HOURS_A_DAY >= restHours ? perRest : 0);
    recoverHp(character, perLevel * character.level);
  },
  describe({ hours }, { before, after }) {
    const time = hours % HOURS_A_DAY === 0 ? counted(hours / HOURS_A_DAY, 'day') : counted(hours, 'hour');
    return `Rested for ${time} and regained ${regained('hp', before, after)}`;
  },
});
