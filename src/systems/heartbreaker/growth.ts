import { Field, id, Optional, whole } from '../../common/shape/index.js';
import { CharacterCommand, droppedWith } from '../../ledger/system/command.js';
import { Gift, giftEntry, given } from './gifts.js';
import { decider } from './state.js';

class GrantXp extends CharacterCommand {
  @Field(whole(1), 'How much xp') amount!: number;
}

export const grantXp = decider({
  type: 'grant-xp',
  summary: 'Give xp to one character',
  shape: GrantXp,
  role: 'gm',
  evolve: (_, { amount }, context) => context.grant('xp', amount),
  describe: () => 'Earned experience',
});

class GrantAbility extends Gift {
  @Optional(id('specialAbilities'), 'A special ability of the rules') ability?: string;
}

export const grantAbility = decider({
  type: 'grant-ability',
  summary: 'Give a new special ability',
  shape: GrantAbility,
  role: 'gm',
  keep: droppedWith({ ability: ['name', 'effect'], name: ['ability'] }),
  decide: (command) => giftEntry(command, 'ability'),
  evolve(hero, gift, context) {
    const [key, ability] = given(context.rules.specialAbilities, gift.ability, gift);
    // Growth is by new abilities, never by more of an old one.
    if (hero.specialAbilities.has(key))
      return context.impossible('already-known', `${hero.name} already has ${ability.name}.`);
    hero.specialAbilities.set(key, ability);
  },
  describe: (gift, { rules }) => `Gained the ability ${given(rules.specialAbilities, gift.ability, gift)[1].name}`,
});
