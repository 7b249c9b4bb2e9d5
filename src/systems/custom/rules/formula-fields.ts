import { valueAt } from '../../../common/paths.js';
import { copyOf } from '../../../ledger/replay/copy.js';
import type { Owner } from '../formula/scope.js';
import type { Condition, Cost, Rules, Trait, TraitFields } from './shape.js';

/** A field of the rules that holds a formula. */
export interface FormulaField {
  readonly path: string;
  readonly text: string;
  readonly owner: Owner;
  readonly mayBeText?: true;
}

const field = (path: string, text: number | string | undefined, owner: Owner): FormulaField[] =>
  typeof text === 'string' ? [{ path, text, owner }] : [];

const inConditions = (path: string, owner: Owner, conditions: readonly Partial<Condition>[] = []): FormulaField[] =>
  conditions.flatMap(({ formula }, index) => field(`${path}.${index}.formula`, formula, owner));

/** Each of a trait's costs, by its path within the trait. */
export const costsIn = ({ cost, creation, buyOff, alsoCosts = {} }: TraitFields): [string, Cost][] =>
  Object.entries({
    cost,
    'creation.cost': creation?.cost,
    'creation.otherwise.cost': creation?.otherwise && (creation.otherwise.cost ?? {}),
    buyOff,
  })
    .concat(Object.entries(alsoCosts).map(([pool, each]) => [`alsoCosts.${pool}`, each]))
    .filter((pair): pair is [string, Cost] => pair[1] !== undefined);

export const formulasOfTrait = (path: string, trait: TraitFields): FormulaField[] => [
  ...costsIn(trait).flatMap(([at, { formula }]) => field(`${path}.${at}.formula`, formula, 'trait')),
  ...field(`${path}.max`, trait.max, 'trait'),
  ...field(`${path}.trainingDays`, trait.trainingDays, 'trait'),
  ...field(`${path}.level`, trait.level, 'trait').map((level) => ({ ...level, mayBeText: true as const })),
  ...inConditions(`${path}.requires`, 'trait', trait.requires),
];

export const formulasIn = (rules: Rules): FormulaField[] => [
  ...Object.entries(rules.derived ?? {}).map(
    ([id, { formula }]) =>
      ({ path: `derived.${id}.formula`, text: formula, owner: 'character', mayBeText: true }) as const,
  ),
  ...(['groups', 'traits'] as const).flatMap((catalogue) =>
    Object.entries<TraitFields>(rules[catalogue] ?? {}).flatMap(([id, each]) =>
      formulasOfTrait(`${catalogue}.${id}`, each),
    ),
  ),
  ...Object.entries(rules.limits).flatMap(([group, { traits, points }]) => [
    ...field(`limits.${group}.traits`, traits, 'group'),
    ...field(`limits.${group}.points`, points, 'group'),
  ]),
  ...Object.entries(rules.exchanges ?? {}).flatMap(([id, { rate, requires }]) => [
    ...field(`exchanges.${id}.rate`, rate, 'character'),
    ...inConditions(`exchanges.${id}.requires`, 'character', requires),
  ]),
  ...inConditions('ready', 'character', rules.ready),
];

const QUOTED_OR_SELF = /'[^']*'|"[^"]*"|\bself\b/gi;

/** The trait with its own id in place of each `self` in its formulas. */
export function withSelf(trait: Trait, id: string): Trait {
  const naming = formulasOfTrait('', trait).filter(({ text }) => /self/i.test(text));
  const copy = naming.length > 0 ? (copyOf(trait) as object) : trait;
  for (const { path, text } of naming) {
    const keys = path.split('.').slice(1);
    const holder = keys.slice(0, -1).reduce((inner, key) => valueAt(inner, key) as object, copy);
    Object.assign(holder, {
      [keys.at(-1)!]: text.replace(QUOTED_OR_SELF, (found) => (/^['"]/.test(found) ? found : `'${id}'`)),
    });
  }
  return copy as Trait;
}
