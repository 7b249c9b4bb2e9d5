// What a formula that is being written would give, worked out as replay would.
import { MOST_DECIMALS } from '../../../common/amounts.js';
import type { Character } from '../../../ledger/system/character.js';
import type { FormulaQuestion, FormulaResult, FormulaRow } from '../../../ledger/system/editing.js';
import { createCharacter, hasCreation } from '../creation.js';
import { compiled } from '../rules/compiled.js';
import type { FormulaField } from '../rules/formula-fields.js';
import type { Rules } from '../rules/shape.js';
import { blank, type State } from '../state.js';
import { trialOf } from '../trial.js';
import { DerivedError, NoValue } from './errors.js';
import { ceil, floor, round, toAmount, type Exact } from './exact.js';
import { fieldAt, isCondition } from './field-at.js';
import type { Formula } from './formulas.js';
import type { Scope } from './scope.js';
import { RanksOnTrial } from './ranks-on-trial.js';

type Shown = FormulaRow['values'][number];

function newCharacter(rules: Rules): State {
  const ledgers: Character = {
    id: '',
    name: '',
    status: 'active',
    day: 0,
    abilities: {},
    pools: new Map(),
    earned: new Map(),
  };
  const { character, context } = trialOf({ ...ledgers, ...blank() }, rules);
  createCharacter.evolve(character, { name: '' }, context);
  return character;
}

function errorIn({ error, texts }: Formula, { path, mayBeText }: FormulaField, rules: Rules): FormulaResult['error'] {
  if (!error) return texts && !mayBeText ? { message: 'This must give a number, not text.', place: 1 } : undefined;
  const isElsewhere = error instanceof DerivedError && path !== `derived.${error.derived}.formula`;
  const where = isElsewhere ? `In ${rules.derived![error.derived]!.name}: ` : '';
  return { message: where + error.message, place: error.at + 1 };
}

/** As its field takes the value. */
function shown({ evaluate }: Formula, path: string, scope: Scope): Shown {
  const value = evaluate(scope);
  if (typeof value === 'string') return value;
  if (isCondition(path)) return value !== 0;
  const whole = (rounding: (value: Exact) => Exact): number => toAmount(value, 0, rounding);
  if (path.endsWith('.trainingDays')) return whole(ceil);
  return /\.(max|traits)$/.test(path) ? whole(floor) : toAmount(value, MOST_DECIMALS, round);
}

/** A row for each way that a character can be, leaving out the differences that change no value. */
function rowsOf(
  stages: readonly boolean[],
  valuesFor: (creating: boolean, favoured: boolean) => Shown[],
): FormulaRow[] {
  const all = stages.flatMap((creating) =>
    [true, false].map((favoured) => ({ creating, favoured, values: valuesFor(creating, favoured) })),
  );
  const differs = (same: 'creating' | 'favoured'): boolean =>
    all.some((one) => all.some((other) => one[same] === other[same] && String(one.values) !== String(other.values)));
  const [byFavour, byStage] = [differs('creating'), differs('favoured')];
  return all
    .filter(({ creating, favoured }) => (byFavour || favoured) && (byStage || creating === stages[0]))
    .map(({ creating, favoured, values }) => {
      const favour = favoured ? 'Favoured' : 'Not favoured';
      const stage = creating ? 'At creation' : 'In play';
      const label = byFavour && byStage ? `${favour}, ${stage.toLowerCase()}` : byFavour ? favour : stage;
      return byFavour || byStage ? { label, values } : { values };
    });
}

export function result(
  draft: Rules,
  { path, formula: text, from }: FormulaQuestion,
  picked?: Character,
): FormulaResult {
  const field = fieldAt(path, text);
  const [catalogue, id = ''] = path.split('.');
  const trial = field.owner === 'trait' ? new RanksOnTrial(draft, path, text) : undefined;
  const own = catalogue === 'derived' && { derived: { ...draft.derived, [id]: { name: id, formula: text } } };
  const rules = trial?.rules ?? { ...draft, ...own };
  const { formulas } = compiled(rules);
  const formula = own ? formulas.derived(id) : formulas.of(text, field.owner);
  const error = errorIn(formula, field, rules);
  if (error) return { error, rows: [] };

  const someone = (picked as State | undefined) ?? newCharacter(rules);
  const ranks = trial?.ranksFor(someone, from) ?? [{ rank: 0 }];
  const stages = trial?.stages ?? (catalogue === 'ready' ? [true] : hasCreation(rules) ? [false, true] : [false]);
  let failure: string | undefined;
  const rows = rowsOf(stages, (creating, favoured) =>
    ranks.map(({ rank }) => {
      const character: State = { ...someone, status: creating ? 'creating' : 'active' };
      const scope = trial?.scopeAt(character, rank, favoured) ?? { character, rank, favoured };
      try {
        return trial?.charge?.points(scope) ?? shown(formula, path, scope);
      } catch (thrown) {
        if (!(thrown instanceof NoValue)) throw thrown;
        failure ??= `The formula ${thrown.message}.`;
        return null;
      }
    }),
  );
  const variesByRank =
    [...formula.terms.keys()].some((term) => term.toLowerCase() === 'rank') ||
    from !== undefined ||
    rows.some(({ values }) => values.some((value) => value !== values[0]));
  if (!trial || !(trial.charge ?? variesByRank))
    return { rows: rows.map((row) => ({ ...row, values: row.values.slice(0, 1) })), failure };
  const unit = trial.charge && rules.pools[trial.charge.pool]?.name;
  return { ranks, hasHigherRanks: ranks.at(-1)!.rank < trial.highest, unit, rows, failure };
}
