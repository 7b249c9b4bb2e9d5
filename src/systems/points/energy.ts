import { CharacterCommand } from '../../ledger/command.js';
import { Field, oneOf, Optional, text, whole } from '../../ledger/shape/index.js';
import { casterLevel } from './casting.js';
import { TRADITIONS, type Tradition } from './rules/terms.js';
import { action } from './state.js';

class ConvertXp extends CharacterCommand {
  @Field(whole(1), 'The xp to give up') amount!: number;
  @Field(oneOf(TRADITIONS), 'Whose caster level sets the rate') tradition!: Tradition;
}

export const convertXp = action({
  type: 'convert-xp',
  summary: 'Turn xp into spiritual energy',
  shape: ConvertXp,
  role: 'player',
  apply(character, { amount, tradition }, table) {
    const level = casterLevel(character, tradition, table.rules);
    if (level === 0)
      table.breach('prerequisite', `${character.name} has no ${tradition} caster level to convert xp with.`);
    table.pay('xp', amount, 'The conversion');
    character.xpConverted += amount;
    table.adjust('energy', amount * table.rules.magic.energyPerXp * level);
  },
  tell: ({ tradition }) => `Turned experience into spiritual energy by ${tradition} magic`,
});

class SpendEnergy extends CharacterCommand {
  @Field(whole(1), 'The energy to spend: what the spell or item would have cost in xp') amount!: number;
  @Optional(text(), 'The spell or the item') on?: string;
}

export const spendEnergy = action({
  type: 'spend-energy',
  summary: 'Pay for a spell or a magic item with spiritual energy',
  shape: SpendEnergy,
  role: 'player',
  apply: (_, { amount, on = 'That' }, table) => table.pay('energy', amount, on),
  tell: ({ on }) => (on === undefined ? 'Spent spiritual energy' : `Spent spiritual energy on ${on}`),
});
