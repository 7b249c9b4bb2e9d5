import { CreateCharacter, type Own } from '../../ledger/system/command.js';
import { advance, restatedStep } from './ranks.js';
import type { Restatement } from './settle.js';
import { decider, startingAt } from './state.js';

export type Creation = Own<CreateCharacter> & {
  /** Starting ranks that a rule change no longer gives for free, by trait. Only replay adds this. */
  readonly restated?: Readonly<Record<string, Restatement>>;
};

export const createCharacter = decider<CreateCharacter, Creation>({
  type: 'create-character',
  summary: 'Make a character, with the starting points and ranks of the rules',
  shape: CreateCharacter,
  role: 'player',
  evolve(character, { restated = {} }, context) {
    const { rules } = context;
    character.status = 'active';
    for (const [pool, { start }] of Object.entries(rules.pools)) if (start) context.grant(pool, start);
    for (const [trait, { start }] of Object.entries(rules.traits)) {
      if (start) character.traits.set(trait, startingAt(start));
    }
    for (const [trait, kept] of Object.entries(restated)) {
      if (!Object.hasOwn(rules.traits, trait)) continue;
      advance(character, { trait }, restatedStep(character, trait, kept, rules), context);
    }
  },
  describe: () => 'Joined the campaign',
});
