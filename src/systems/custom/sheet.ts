import { minus, sum } from '../../common/amounts.js';
import { grouped } from '../../common/grouped.js';
import { valueAt } from '../../common/paths.js';
import { listed } from '../../common/words.js';
import { balance, earned } from '../../ledger/system/character.js';
import { spelled } from './amounts.js';
import { orNull } from './formula/errors.js';
import { limitOf, limitsOn, takenIn } from './limits.js';
import { NextRanks } from './next-ranks.js';
import { isPastLimit } from './prices.js';
import { compiled } from './rules/compiled.js';
import { optionOf } from './rules/options.js';
import { groupsOf, type Rules } from './rules/shape.js';
import { bankAfter, bankOf } from './settle.js';
import {
  bankedIn,
  combined,
  heldRank,
  holdingIn,
  paidRank,
  type Amounts,
  type Holding,
  type Price,
  type State,
} from './state.js';
import { subjectId } from './subjects.js';
import { scopeOf, targetOf, type Target } from './target.js';
import { awaitsTraining, courseLength } from './training.js';
import { valueOf } from './workings.js';

/** What one more rank would take from the pools, after what is banked. */
export function nextPrice(character: State, target: Target, rules: Rules): Price | null {
  const next = new NextRanks(character, target, rules, 0);
  const price = orNull(() => (next.rank > next.highest() ? null : next.price()));
  if (!price || isPastLimit(price)) return null;
  const bank = bankOf(holdingIn(character, target.key));
  const taken = bankAfter(bank, [price]);
  return {
    pool: price.pool,
    points: minus(price.points, minus(bank.points, taken.points)),
    also: combined(price.also, combined(bank.also, taken.also, -1), -1),
  };
}

function nextCosts(price: Price | null, rules: Rules): object {
  if (!price?.also) return { nextCost: price?.points ?? null };
  const parts = Object.entries(combined(price.also, { [price.pool]: price.points }) ?? {}).reverse();
  return { nextCost: price.points, nextCosts: listed(parts.map(([pool, points]) => spelled(points, pool, rules))) };
}

const ranked = ({ trait: { fields } }: Target, rank: number): object =>
  fields.rankNames ? { rank, rankName: fields.rankNames[rank - 1] ?? null } : { rank };

function holdingRow(character: State, target: Target, rules: Rules): object {
  const holding = holdingIn(character, target.key);
  const { fields, favouredBy } = target.trait;
  const rank = heldRank(holding);
  const level = (text: string): unknown =>
    rank > 0 ? valueOf(compiled(rules).formulas.of(text, 'trait'), scopeOf(character, favouredBy, rank)) : null;
  return {
    ...ranked(target, rank),
    ...(fields.level !== undefined && { level: level(fields.level) }),
    spent: holding.spent,
    ...(holding.alsoSpent && { alsoSpent: { ...holding.alsoSpent } }),
    banked: bankedIn(holding),
    ...nextCosts(nextPrice(character, target, rules), rules),
    course: awaitsTraining(holding)
      ? { toRank: paidRank(holding), done: holding.days, length: orNull(() => courseLength(character, target, rules)) }
      : null,
  };
}

const subjectsOf = ({ traits }: State): Map<string, Holding[]> =>
  grouped(
    [...traits.values()].filter(({ subject }) => subject !== undefined),
    ({ trait }) => trait,
  );

/** A trait with subjects has their highest rank, and all their points. */
function traitRow(character: State, id: string, subjects: readonly Holding[] | undefined, rules: Rules): object {
  const target = targetOf({ trait: id }, rules);
  const { name, group = null, subjects: hasSubjects } = target.trait.fields;
  const row = { name, group, ...holdingRow(character, target, rules) };
  if (!subjects) return hasSubjects ? { ...row, subjects: {} } : row;
  const all = [holdingIn(character, id), ...subjects];
  const alsoSpent = all.reduce<Amounts | undefined>((total, each) => combined(total, each.alsoSpent), undefined);
  return {
    ...row,
    ...ranked(target, Math.max(...all.map(heldRank))),
    spent: sum(all.map(({ spent }) => spent)),
    ...(alsoSpent && { alsoSpent: { ...alsoSpent } }),
    subjects: Object.fromEntries(
      subjects.map((each) => [
        subjectId(each.subject!),
        { name: each.subject, ...holdingRow(character, targetOf(each, rules), rules) },
      ]),
    ),
  };
}

function groupRow(character: State, id: string, rules: Rules): object {
  const limit = (kind: 'traits' | 'points'): number | null => orNull(() => limitOf(character, rules, id, kind)) ?? null;
  return {
    name: rules.groups?.[id]?.name ?? id,
    ...takenIn(character, rules, id),
    ...(limitsOn(rules, id) && { mostTraits: limit('traits'), mostPoints: limit('points') }),
  };
}

function derivedRow(character: State, id: string, rules: Rules): object {
  const { name, valueNames } = rules.derived![id]!;
  const value = valueOf(compiled(rules).formulas.derived(id), scopeOf(character));
  return {
    name,
    value,
    ...(valueNames && { valueName: (typeof value === 'number' && valueNames[value - 1]) || null }),
  };
}

const poolRow = (character: State, id: string, rules: Rules): object => ({
  name: rules.pools[id]!.name,
  balance: balance(character, id),
  earned: earned(character, id),
  consumed: character.consumed.get(id) ?? 0,
});

const rows = (ids: Iterable<string>, row: (id: string) => unknown): object =>
  Object.fromEntries(Array.from(ids, (id) => [id, row(id)]));

const derivedRows = (character: State, rules: Rules): object =>
  rows(Object.keys(rules.derived ?? {}), (id) => derivedRow(character, id, rules));

export function sheet(character: State, rules: Rules): object {
  const subjects = subjectsOf(character);
  const choices = Object.keys(rules.choices ?? {});
  const chosen = (id: string): string | null => character.choices.get(id) ?? null;
  return {
    pools: rows(Object.keys(rules.pools), (id) => poolRow(character, id, rules)),
    choices: rows(choices, chosen),
    choiceNames: rows(choices, (id) => optionOf(rules, id, chosen(id) ?? '')?.name ?? chosen(id)),
    derived: derivedRows(character, rules),
    groups: rows(groupsOf(rules), (id) => groupRow(character, id, rules)),
    traits: rows(Object.keys(rules.traits), (id) => traitRow(character, id, subjects.get(id), rules)),
  };
}

export function valueOnSheet(path: string, character: State, rules: Rules): unknown {
  const [part = '', id = '', ...rest] = path.split('.');
  const within = (row: object): unknown => valueAt(row, rest.join('.'));
  if (rest.length === 0 || valueAt(rules, `${part}.${id}`) === undefined) return undefined;
  if (part === 'traits') return within(traitRow(character, id, subjectsOf(character).get(id), rules));
  const row = { pools: poolRow, groups: groupRow, derived: derivedRow }[part];
  return row && within(row(character, id, rules));
}

/** A subject stands for its trait here, so that one purchase moves one level. */
export function levelSheets(characters: readonly (State | undefined)[], rules: Rules): (object | undefined)[] {
  const held = new Map(characters.flatMap((character) => [...(character?.traits ?? [])]));
  const moved = [...held]
    .filter(([key, { trait }]) => {
      const ranks = characters.map((character) => character && heldRank(holdingIn(character, key)));
      return Object.hasOwn(rules.traits, trait) && ranks.some((rank) => rank !== ranks[0]);
    })
    .map(([, holding]) => targetOf(holding, rules));
  return characters.map((character) => {
    if (!character) return undefined;
    const traits: Record<string, { subjects?: object }> = {};
    for (const target of moved) {
      const { trait, subject, key } = target;
      const row = ranked(target, heldRank(holdingIn(character, key)));
      const known = { name: trait.fields.name, ...traits[trait.id] };
      const subjects = subject && { ...known.subjects, [subjectId(subject)]: { name: subject, ...row } };
      traits[trait.id] = { ...known, ...(subjects ? { subjects } : row) };
    }
    return { traits, derived: derivedRows(character, rules) };
  });
}
