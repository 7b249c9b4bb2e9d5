import { flag, Optional, whole } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { balance } from '../../ledger/system/character.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { MOST } from './rules/catalogue-shapes.js';
import { setting, type Rules } from './rules/shape.js';
import { decider, type Adventurer } from './state.js';

/** Any other deficit is debt from a correction or a rule change, and harms no one. */
export const negativeXp = (character: Adventurer): number =>
  Math.max(0, Math.min(-balance(character, 'xp'), character.drainedXp));

export const negativeLevels = (character: Adventurer, rules: Rules): number =>
  Math.ceil(negativeXp(character) / rules.xpPerNegativeLevel);

function earnBack(character: Adventurer, xp: number): void {
  character.drainedXp = Math.max(0, character.drainedXp - xp);
}

export function receive(character: Adventurer, pool: string, amount: number, context: EvolveContext<Rules>): void {
  context.grant(pool, amount);
  if (pool === 'xp') earnBack(character, amount);
}

class GrantXp extends CharacterCommand {
  @Optional(whole(1), 'How much (default: the xp for a game session)') amount?: number;
}

export const grantXp = decider({
  type: 'grant-xp',
  summary: 'Give experience',
  shape: GrantXp,
  role: 'gm',
  evolve: (character, { amount }, context) =>
    receive(character, 'xp', amount ?? setting(context.rules, 'xpPerSession'), context),
  describe: ({ amount }) => (amount === undefined ? "Earned a session's experience" : 'Earned experience'),
});

class Drain extends CharacterCommand {
  @Optional(whole(1, MOST), 'How many negative levels (default 1)') levels?: number;
  @Optional(flag(), 'They end with "restore", which returns their xp') temporary?: boolean;
}

export const drain = decider({
  type: 'drain',
  summary: 'Inflict negative levels',
  shape: Drain,
  role: 'gm',
  evolve(character, { levels = 1, temporary }, context) {
    const xp = levels * context.rules.xpPerNegativeLevel;
    context.adjust('xp', -xp);
    character.xpLost += xp;
    character.drainedXp += xp;
    if (temporary) character.temporaryLevels += levels;
    if (negativeXp(character) > character.xpSpent) character.status = 'dead';
  },
  describe({ levels = 1, temporary }, { before, after }) {
    const died = after.status === 'dead' && before.status !== 'dead';
    return `Suffered ${counted(levels, `${temporary ? 'temporary ' : ''}negative level`)}${died ? ' and died' : ''}`;
  },
});

class Restore extends CharacterCommand {
  @Optional(whole(1, MOST), 'How many temporary negative levels end (default: all)') levels?: number;
}

const spelledTemporary = (levels: number): string => counted(levels, 'temporary negative level');

export const restore = decider({
  type: 'restore',
  summary: 'End temporary negative levels and return their xp',
  shape: Restore,
  role: 'gm',
  evolve(character, { levels = character.temporaryLevels }, context) {
    const { name, temporaryLevels } = character;
    if (temporaryLevels === 0) return context.impossible('not-drained', `${name} has no temporary negative level.`);
    if (levels > temporaryLevels) {
      context.breach('not-drained', `${name} has ${spelledTemporary(temporaryLevels)}, not ${levels}.`);
    }
    const ended = Math.min(levels, temporaryLevels);
    const xp = ended * context.rules.xpPerNegativeLevel;
    character.temporaryLevels -= ended;
    character.xpLost -= xp;
    context.adjust('xp', xp);
    earnBack(character, xp);
  },
  describe: (_, { before, after }) =>
    `Recovered from ${spelledTemporary(before.temporaryLevels - after.temporaryLevels)}`,
});
