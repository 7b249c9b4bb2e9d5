import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../common/amounts.js';
import { id, mapOf, Optional } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import { CharacterCommand, CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import { checkedOption, pathOfOption, restateStarts, type Starting } from './choices.js';
import { checkConditions } from './requirements.js';
import type { CompiledTrait } from './rules/compiled.js';
import { optionOf, withDefaults, type Rules } from './rules/shape.js';
import { startOf } from './starts.js';
import { combined, decider, startingAt, tally, type Holding, type Price, type State } from './state.js';
import { scopeOf, targetOf } from './target.js';

class Create extends CreateCharacter {
  @Optional(mapOf(id(), 'choices'), 'The option of each choice') choices?: Record<string, string>;
}

/** It stores whether the character began by being made, so that no later rule sends anyone back to that. */
type Creation = Own<Create> & Starting & { readonly creating?: true };

export const hasCreation = (rules: Rules): boolean =>
  rules.ready !== undefined || Object.keys(rules.traits).some((trait) => withDefaults(rules, trait).creation);

export const createCharacter = decider<Create, Creation>({
  type: 'create-character',
  summary: 'Make a character, with the starting points and ranks of the rules',
  shape: Create,
  role: 'player',
  decide: (command, { rules }) => [{ data: { ...ownFields(command), ...(hasCreation(rules) && { creating: true }) } }],
  evolve(character, data, context) {
    const { rules } = context;
    character.status = data.creating ? 'creating' : 'active';
    for (const [pool, { start }] of Object.entries(rules.pools)) if (start) context.grant(pool, start);
    for (const [choice, option] of Object.entries(data.choices ?? {})) {
      const chosen = checkedOption(choice, option, context);
      if (!chosen) continue;
      for (const choices of [character.choices, character.firstChoices]) choices.set(choice, option);
      for (const [pool, more] of Object.entries(chosen.pools ?? {})) context.grant(pool, more);
    }
    for (const trait of Object.keys(rules.traits)) {
      const start = startOf(character, targetOf({ trait }, rules), rules);
      if (start > 0) character.traits.set(trait, startingAt(start, trait));
    }
    restateStarts(character, data, context);
  },
  describe({ choices = {} }, { rules }) {
    const names = Object.entries(choices).map(([choice, option]) => optionOf(rules, choice, option)?.name ?? option);
    return names.length > 0 ? `Joined the campaign: ${listed(names)}` : 'Joined the campaign';
  },
  uses: ({ choices = {} }) => Object.entries(choices).map(([choice, option]) => pathOfOption(choice, option)),
});

/**
 * From now on `spent` counts the pool that pays in play, so what a pool for creation paid is kept apart from it. Banked
 * points go on counting towards the next rank if it has one price in both pools.
 */
function closeCreation(character: State, holding: Holding, { inPlay, atCreation }: CompiledTrait): void {
  const { pool } = inPlay;
  if (atCreation.pool === pool) return;
  const apart = <Kind extends Price>(price: Kind): Kind =>
    price.pool === pool
      ? price
      : { ...price, pool, points: 0, also: combined(price.also, { [price.pool]: price.points }) };
  const { banked } = holding;
  if (banked && isDeepStrictEqual(inPlay.cost, atCreation.cost)) {
    tally(character.consumed, banked.pool, banked.points);
    tally(character.consumed, pool, -banked.points);
    holding.banked = { ...banked, pool };
  } else holding.banked = banked && apart(banked);
  holding.paid = holding.paid.map(apart);
  const prices = [...holding.paid, ...(holding.banked ? [holding.banked] : [])];
  holding.spent = sum(prices.map(({ points }) => points));
  holding.alsoSpent = prices.reduce<Price['also']>((total, { also }) => combined(total, also), undefined);
}

export const beginPlay = decider({
  type: 'begin-play',
  summary: 'Finish making a character: from now on, the prices of play apply',
  shape: CharacterCommand,
  role: 'player',
  statuses: ['creating'],
  evolve(character, _, context) {
    const { rules } = context;
    if (character.status !== 'creating') return;
    checkConditions(rules.ready ?? [], scopeOf(character), 'character', 'Beginning play', context);
    for (const holding of character.traits.values()) {
      if (rules.traits[holding.trait]) closeCreation(character, holding, targetOf(holding, rules).trait);
    }
    character.status = 'active';
  },
  describe: () => 'Began play',
});
