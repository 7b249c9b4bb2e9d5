// What the shape of the rules cannot say: that each id names something, and each formula can be read.
import { fitsDecimals } from '../../../common/amounts.js';
import { grouped } from '../../../common/grouped.js';
import type { FieldError } from '../../../common/shape/index.js';
import { counted, suggestion } from '../../../common/words.js';
import { dependencyErrors, type Need } from '../../common/prerequisites.js';
import { DerivedError } from '../formula/errors.js';
import { subjectId } from '../subjects.js';
import { compiled } from './compiled.js';
import { formulasIn, type FormulaField } from './formula-fields.js';
import { optionsOf } from './options.js';
import {
  figuresOf,
  groupsOf,
  MOST_RANKS,
  tagsOf,
  withDefaults,
  type Option,
  type Rules,
  type TraitFields,
} from './shape.js';

function unknown(path: string, id: string, noun: string, ids: readonly string[]): FieldError[] {
  return ids.includes(id) ? [] : [{ path, message: `names "${id}", which is not a ${noun}.${suggestion(id, ids)}` }];
}

const unknownPool = ({ pools }: Rules, path: string, id: string): FieldError[] =>
  unknown(path, id, 'pool', Object.keys(pools));

function tooFine({ pools }: Rules, path: string, pool: string, amounts: readonly number[]): FieldError[] {
  const { name, decimals = 0 } = pools[pool] ?? {};
  if (!name || amounts.every((amount) => fitsDecimals(amount, decimals))) return [];
  return [{ path, message: `must have at most ${counted(decimals, 'decimal')}, as the pool ${name} has.` }];
}

/** Where a trait's field is written: in the trait, or in its group. */
function pathOf({ traits, groups }: Rules, id: string, field: keyof TraitFields): string {
  const { group, [field]: own } = traits[id]!;
  const isShared = own === undefined && groups?.[group!]?.[field] !== undefined;
  return isShared ? `groups.${group}.${field}` : `traits.${id}.${field}`;
}

function lacksCost(rules: Rules, id: string): FieldError[] {
  const { cost, group } = withDefaults(rules, id);
  const hint = group && !rules.groups?.[group] ? suggestion(group, Object.keys(rules.groups ?? {})) : '';
  const message = `is missing: give the trait a cost, or a group that has one.${hint}`;
  return cost ? [] : [{ path: `traits.${id}.cost`, message }];
}

function traitErrors(rules: Rules, id: string): FieldError[] {
  const { pool = 'xp', cost, creation, alsoCosts = {}, buyOff, start = 0, max } = withDefaults(rules, id);
  if (!cost) return lacksCost(rules, id);
  const at = (field: keyof TraitFields): string => pathOf(rules, id, field);
  const otherwise = creation?.otherwise;
  const highest = typeof max === 'number' ? max : (cost.table?.length ?? MOST_RANKS);
  return [
    ...unknownPool(rules, at('pool'), pool),
    ...(start > highest ? [{ path: at('start'), message: `must be at most the highest rank, ${highest}.` }] : []),
    ...tooFine(rules, at('cost'), pool, figuresOf(cost)),
    ...tooFine(rules, at('buyOff'), pool, figuresOf(buyOff ?? {})),
    ...(creation?.pool ? unknownPool(rules, `${at('creation')}.pool`, creation.pool) : []),
    ...tooFine(rules, `${at('creation')}.cost`, creation?.pool ?? pool, figuresOf(creation?.cost ?? cost)),
    ...(otherwise ? unknownPool(rules, `${at('creation')}.otherwise.pool`, otherwise.pool) : []),
    ...(otherwise
      ? tooFine(rules, `${at('creation')}.otherwise.cost`, otherwise.pool, figuresOf(otherwise.cost ?? cost))
      : []),
    ...Object.entries(alsoCosts).flatMap(([other, each]) => {
      const path = `${at('alsoCosts')}.${other}`;
      if (other === pool) return [{ path, message: 'must be another pool than the one that pays the cost.' }];
      return [...unknownPool(rules, path, other), ...tooFine(rules, path, other, figuresOf(each))];
    }),
  ];
}

function requirementErrors(rules: Rules): FieldError[] {
  const ids = Object.keys(rules.traits);
  const members = grouped(ids, (id) => rules.traits[id]!.group);
  const errors: FieldError[] = [];
  const needsOf = (id: string): Need[] =>
    (withDefaults(rules, id).requires ?? []).flatMap(({ trait, skill, group, formula, level, message }, index) => {
      const path = `${pathOf(rules, id, 'requires')}.${index}`;
      if ([trait, skill, group, formula].filter((each) => each !== undefined).length !== 1)
        errors.push({ path, message: 'must have just one of trait, group and formula.' });
      else if (formula === undefined ? message : level)
        errors.push({ path, message: 'takes a level with a trait or a group, and a message with a formula.' });
      if (group) return { path: `${path}.group`, anyOf: members.get(group)?.filter((other) => other !== id) ?? [] };
      return formula ? [] : { path: `${path}.${trait ? 'trait' : 'skill'}`, anyOf: [(trait ?? skill)!] };
    });
  const needs = new Map(ids.map((id) => [id, needsOf(id)]));
  return errors.length > 0 ? errors : dependencyErrors(needs);
}

function unknownLabels(rules: Rules, path: string, ids: readonly string[]): FieldError[] {
  const labels = ids.length > 0 ? [...Object.keys(rules.traits), ...groupsOf(rules), ...tagsOf(rules)] : [];
  return ids.flatMap((id, index) => unknown(`${path}.${index}`, id, 'trait, a group or a tag', labels));
}

function optionErrors(
  rules: Rules,
  path: string,
  { favours = [], start = {}, adds = {}, subjects: single = [], pools = {} }: Option,
): FieldError[] {
  const traits = Object.keys(rules.traits);
  return [
    ...unknownLabels(rules, `${path}.favours`, favours),
    ...[...Object.entries(start), ...Object.entries(adds)].flatMap(([id, rank]) => {
      const at = `${path}.${start[id] === rank ? 'start' : 'adds'}.${id}`;
      if (!traits.includes(id)) return unknown(at, id, 'trait', traits);
      const { subjects, max } = withDefaults(rules, id);
      if (subjects)
        return [{ path: at, message: 'names a trait with subjects, whose starting ranks go under subjects.' }];
      const isTooHigh = typeof max === 'number' && rank > max;
      return isTooHigh ? [{ path: at, message: `must be at most the highest rank, ${max}.` }] : [];
    }),
    ...single.flatMap(({ trait, subject }, index) => {
      const at = `${path}.subjects.${index}`;
      if (!traits.includes(trait)) return unknown(`${at}.trait`, trait, 'trait', traits);
      if (!withDefaults(rules, trait).subjects)
        return [{ path: `${at}.trait`, message: 'names a trait that has no subjects.' }];
      return subjectId(subject) ? [] : [{ path: `${at}.subject`, message: 'must have a letter or a digit in it.' }];
    }),
    ...Object.entries(pools).flatMap(([id, amount]) => [
      ...unknownPool(rules, `${path}.pools.${id}`, id),
      ...tooFine(rules, `${path}.pools.${id}`, id, [amount]),
    ]),
  ];
}

function formulaError(rules: Rules, { path, text, owner, mayBeText }: FormulaField): FieldError[] {
  const { formulas } = compiled(rules);
  const [catalogue, id] = path.split('.');
  const { error, texts } = catalogue === 'derived' ? formulas.derived(id!) : formulas.of(text, owner);
  if (!error) return texts && !mayBeText ? [{ path, place: 1, message: 'must give a number, not text.' }] : [];
  const [where, { at, message }] =
    error instanceof DerivedError ? [`derived.${error.derived}.formula`, error.first] : [path, error];
  return [{ path: where, place: at + 1, message: `has an error at character ${at + 1}. ${message}` }];
}

/** Each formula that reads a faulty derived value would only repeat its error, so the first is enough. */
function formulaErrors(rules: Rules): FieldError[] {
  for (const field of formulasIn(rules)) {
    const found = formulaError(rules, field);
    if (found.length > 0) return found;
  }
  return [];
}

export function errors(rules: Rules): FieldError[] {
  const found = [
    ...Object.entries(rules.pools).flatMap(([id, { start = 0 }]) => tooFine(rules, `pools.${id}.start`, id, [start])),
    ...Object.keys(rules.traits).flatMap((id) => traitErrors(rules, id)),
    ...requirementErrors(rules),
    ...Object.entries(rules.choices ?? {}).flatMap(([choice, { options, among }]) => [
      ...((options ?? among)
        ? []
        : [{ path: `choices.${choice}.options`, message: 'is missing: give options, or among.' }]),
      ...unknownLabels(rules, `choices.${choice}.among`, among ?? []),
      ...[...optionsOf(rules, choice)].flatMap(([id, option]) =>
        optionErrors(rules, `choices.${choice}.options.${id}`, option),
      ),
    ]),
    ...Object.entries(rules.exchanges ?? {}).flatMap(([id, { from, to }]) => [
      ...unknownPool(rules, `exchanges.${id}.from`, from),
      ...unknownPool(rules, `exchanges.${id}.to`, to),
      ...(from === to ? [{ path: `exchanges.${id}.to`, message: 'must be another pool than from.' }] : []),
    ]),
    ...formulaErrors(rules),
  ];
  // A group's field is at fault once, however many traits share it.
  return [...new Map(found.map((error) => [error.path, error])).values()];
}

/** What would leave an entry under some earlier rules with no price. */
export const errorsInPast = (rules: Rules): FieldError[] => [
  ...Object.keys(rules.traits).flatMap((id) => lacksCost(rules, id)),
  ...formulasIn(rules)
    .filter(({ text, owner }) => compiled(rules).formulas.of(text, owner).isUnreadable)
    .flatMap((field) => formulaError(rules, field)),
];

export function remarks(_before: Rules, rules: Rules): string[] {
  const groups = new Set(Object.values(rules.traits).flatMap(({ group }) => group ?? []));
  return Object.keys(rules.limits)
    .filter((group) => !groups.has(group))
    .map((group) => `No trait is in the group "${group}", so its limit does nothing.${suggestion(group, groups)}`);
}
