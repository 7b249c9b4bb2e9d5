// What the explanation of a number on the sheet needs to know of the rules.
import { valueAt } from '../../common/paths.js';
import { NextRanks } from './next-ranks.js';
import { compiled } from './rules/compiled.js';
import type { Rules } from './rules/shape.js';
import { heldRank, holdingIn, type State } from './state.js';
import { scopeOf, targetOf } from './target.js';
import { priceWorkedOut, workedOut } from './workings.js';

export function workings(path: string, character: State, rules: Rules): string[] {
  const [part, id = '', ...rest] = path.split('.');
  const field = rest.at(-1);
  if (part === 'derived') {
    const { name, formula } = rules.derived![id]!;
    return workedOut(name, formula, 'character', scopeOf(character), rules);
  }
  if (part === 'groups' && (field === 'mostTraits' || field === 'mostPoints')) {
    const limit = rules.limits[id]![field === 'mostTraits' ? 'traits' : 'points'];
    return workedOut('The limit', limit, 'group', scopeOf(character, compiled(rules).favourOf(id)), rules);
  }
  if (part !== 'traits') return [];
  const target = targetOf({ trait: id, subject: rest[0] === 'subjects' ? rest[1] : undefined }, rules);
  const { fields, favouredBy } = target.trait;
  const holding = holdingIn(character, target.key);
  const at = (rank: number): ReturnType<typeof scopeOf> => scopeOf(character, favouredBy, rank);
  if (field === 'nextCost') return priceWorkedOut(target, new NextRanks(character, target, rules, 0).scope, rules);
  if (field === 'level') return workedOut('The level', fields.level, 'trait', at(heldRank(holding)), rules);
  return field === 'length' ? workedOut('The days', fields.trainingDays, 'trait', at(holding.trained + 1), rules) : [];
}

export function itemsBehind(item: string, rules: Rules): string[] {
  const [catalogue, id = ''] = item.split('.');
  if (valueAt(rules, item) === undefined) return [];
  if (catalogue === 'derived') return [...compiled(rules).formulas.derived(id).uses];
  if (catalogue !== 'traits') return [];
  const { fields, uses } = compiled(rules).trait(id);
  const choices = Object.keys(rules.choices ?? {}).map((choice) => `choices.${choice}`);
  return [...(fields.group ? [`groups.${fields.group}`] : []), ...choices, ...uses];
}
