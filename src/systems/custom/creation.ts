import { id, mapOf, Optional } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import { CreateCharacter, ownFields, type Own } from '../../ledger/system/command.js';
import { checkedOption, pathsOfOption, restateStarts, type Starting } from './choices.js';
import { optionOf } from './rules/options.js';
import { withDefaults, type Rules } from './rules/shape.js';
import { startable, startOf } from './starts.js';
import { decider, startingAt } from './state.js';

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
  decide(command, { rules, replacing: [old] }) {
    // An amendment keeps the choices that it does not name.
    const choices = command.choices && { ...(old?.data as Creation | undefined)?.choices, ...command.choices };
    return [
      { data: { ...ownFields(command), ...(choices && { choices }), ...(hasCreation(rules) && { creating: true }) } },
    ];
  },
  recall: ([event]) => ({ choices: event!.data.choices }),
  evolve(character, data, context) {
    const { rules } = context;
    character.status = data.creating ? 'creating' : 'active';
    for (const [pool, { start }] of Object.entries(rules.pools)) if (start) context.grant(pool, start);
    for (const [choice, option] of Object.entries(data.choices ?? {})) {
      const chosen = checkedOption(character, choice, option, context);
      if (!chosen) continue;
      for (const choices of [character.choices, character.firstChoices]) choices.set(choice, option);
      for (const [pool, more] of Object.entries(chosen.pools ?? {})) context.grant(pool, more);
    }
    for (const target of startable(character.choices, [], rules)) {
      const start = startOf(character, target, rules);
      if (start > 0) character.traits.set(target.key, startingAt(start, target.trait.id, target.subject));
    }
    restateStarts(character, data, context);
  },
  describe({ choices = {} }, { rules }) {
    const names = Object.entries(choices).map(([choice, option]) => optionOf(rules, choice, option)?.name ?? option);
    return names.length > 0 ? `Joined the campaign: ${listed(names)}` : 'Joined the campaign';
  },
  uses: ({ choices = {} }) => Object.entries(choices).flatMap(([choice, option]) => pathsOfOption(choice, option)),
});
