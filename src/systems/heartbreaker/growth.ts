import { CharacterCommand } from '../../ledger/command.js';
import { Field, id, Optional, whole } from '../../ledger/shape/index.js';
import { Gift, giftEntry, given } from './gifts.js';
import { action } from './state.js';

class GrantXp extends CharacterCommand {
  @Field(whole(1), 'How much xp') amount!: number;
}

export const grantXp = action({
  type: 'grant-xp',
  summary: 'Give xp to one character',
  shape: GrantXp,
  role: 'gm',
  apply: (_, { amount }, table) => table.grant('xp', amount),
  tell: () => 'Earned experience',
});

class GrantAbility extends Gift {
  @Optional(id('specialAbilities'), 'A special ability of the rules') ability?: string;
}

export const grantAbility = action({
  type: 'grant-ability',
  summary: 'Give a new special ability',
  shape: GrantAbility,
  role: 'gm',
  decide: (command) => giftEntry(command, 'ability'),
  apply(hero, gift, table) {
    const [key, ability] = given(table.rules.specialAbilities, gift.ability, gift);
    // Growth is by new abilities, never by more of an old one.
    if (hero.specialAbilities.has(key))
      return table.impossible('already-known', `${hero.name} already has ${ability.name}.`);
    hero.specialAbilities.set(key, ability);
  },
  tell: (gift, { rules }) => `Gained the ability ${given(rules.specialAbilities, gift.ability, gift)[1].name}`,
});
