import { grouped } from '../../common/grouped.js';
import type { Prospect } from '../../ledger/system/views.js';
import { holdsFlaw } from './lower.js';
import { isFlaw } from './prices.js';
import type { Rules } from './rules/shape.js';
import { nextPrice } from './sheet.js';
import { holdingIn, isCreating, paidRank, type State } from './state.js';
import { isOnlyRank, nameOf, rankInWords, targetOf, type Target } from './target.js';
import { awaitsTraining } from './training.js';

/** Stands in for a subject that the player has yet to name, so that the rules can be tried. */
const ANY_SUBJECT = 'a new subject';

function prospectsIn(character: State, target: Target, rules: Rules): Prospect[] {
  const { trait, subject, key } = target;
  const { description, group } = trait.fields;
  const holding = holdingIn(character, key);
  const [name, rank] = [nameOf(target), paidRank(holding)];
  const step = (type: string, label: string): Prospect[] => [
    {
      label,
      command: { type, trait: trait.id, ...(subject !== undefined && { subject }) },
      description,
      group: group && (rules.groups?.[group]?.name ?? group),
      asks: subject === ANY_SUBJECT ? 'subject' : undefined,
    },
  ];
  if (awaitsTraining(holding)) return step('train', `Train ${name} to ${rankInWords(trait, rank)}`);
  if (!isCreating(character)) {
    if (rank > 0 && holdsFlaw(character, target))
      return step('lower', isOnlyRank(trait, rank) ? `Buy off ${name}` : `Buy off a rank of ${name}`);
    if (isFlaw(trait, character, rank + 1)) return [];
  }
  if (nextPrice(character, target, rules) === null) return [];
  if (subject === ANY_SUBJECT) return step('raise', `Take ${trait.fields.name} for ${subject}`);
  return step(
    'raise',
    isOnlyRank(trait, rank + 1) ? `Take ${name}` : `Raise ${name} to ${rankInWords(trait, rank + 1)}`,
  );
}

export function prospects(character: State, rules: Rules): Prospect[] {
  const held = grouped([...character.traits.values()], ({ trait }) => trait);
  return Object.keys(rules.traits).flatMap((trait) => {
    const subjects = held.get(trait)?.map(({ subject }) => subject) ?? [];
    const fresh = targetOf({ trait }, rules).trait.fields.subjects ? ANY_SUBJECT : undefined;
    return [...new Set([...subjects, fresh])].flatMap((subject) =>
      prospectsIn(character, targetOf({ trait, subject }, rules), rules),
    );
  });
}
