import { Field, oneOf, Optional, text, whole } from '../../common/shape/index.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { casterLevel } from './casting.js';
import { TRADITIONS, type Tradition } from './rules/terms.js';
import { decider } from './state.js';

class ConvertXp extends CharacterCommand {
  @Field(whole(1), 'The xp to give up') amount!: number;
  @Field(oneOf(TRADITIONS), 'Whose caster level sets the rate') tradition!: Tradition;
}

export const convertXp = decider({
  type: 'convert-xp',
  summary: 'Turn xp into spiritual energy',
  shape: ConvertXp,
  role: 'player',
  evolve(character, { amount, tradition }, context) {
    const level = casterLevel(character, tradition, context.rules);
    if (level === 0)
      context.breach('prerequisite', `${character.name} has no ${tradition} caster level to convert xp with.`);
    context.pay('xp', amount, 'The conversion');
    character.xpConverted += amount;
    context.adjust('energy', amount * context.rules.magic.energyPerXp * level);
  },
  describe: ({ tradition }) => `Turned experience into spiritual energy by ${tradition} magic`,
});

class SpendEnergy extends CharacterCommand {
  @Field(whole(1), 'The energy to spend: what the spell or item would have cost in xp') amount!: number;
  @Optional(text(), 'The spell or the item') on?: string;
}

export const spendEnergy = decider({
  type: 'spend-energy',
  summary: 'Pay for a spell or a magic item with spiritual energy',
  shape: SpendEnergy,
  role: 'player',
  evolve: (_, { amount, on = 'That' }, context) => context.pay('energy', amount, on),
  describe: ({ on }) => (on === undefined ? 'Spent spiritual energy' : `Spent spiritual energy on ${on}`),
});
