// Help with a formula, under rules that are still a draft.
import { malformed } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import {
  anyObject,
  characterId,
  Field,
  formula,
  isId,
  memberOf,
  Optional,
  text,
  whole,
  type Schema,
} from '../common/shape/index.js';
import type { Ledger } from '../ledger/ledger.js';
import { sheetAt } from '../ledger/point.js';
import { merged } from '../ledger/rules/merge-patch.js';
import { checkedPatch, checkShape } from '../ledger/rules/validity.js';
import type { FormulaHelp, FormulaQuestion, FormulaResult, Vocabulary } from '../ledger/system/editing.js';

export class FormulaPlace {
  @Field(text(LIMITS.formulaLength), 'The field, such as groups.skills.cost.formula') path!: string;
  @Optional(anyObject(), 'A draft, as a JSON Merge Patch on the rules') patch?: object;
  @Optional(characterId(), "Whose own rules the patch is on (default: everyone's)") character?: string;
}

export class FormulaTrial extends FormulaPlace implements FormulaQuestion {
  @Field(formula(), 'The formula to try there') formula!: string;
  @Optional(characterId(), 'The character to work it out for (default: a new one)') tryOn?: string;
  @Optional(whole(1, 1_000), 'The first rank to give (default 1)') from?: number;
}

function inside(schema: Schema | undefined, key: string): Schema | undefined {
  if (schema?.items) return /^\d+$/.test(key) ? schema.items : undefined;
  return schema?.properties || isId(key) ? memberOf(schema, key) : undefined;
}

function drafted(ledger: Ledger, { path, patch = {}, character }: FormulaPlace): [FormulaHelp<object>, object] {
  const { system } = ledger;
  const { formulas } = system.rules;
  if (!formulas || !path.split('.').reduce(inside, ledger.rulebook.initial.schema)?.['x-formula'])
    throw malformed(`${path} is not a field that takes a formula.`, 'path');
  const current = ledger.rules(character && sheetAt(ledger, character).id);
  const rules = merged(current, checkedPatch(system, patch));
  checkShape(system, rules, current);
  return [formulas, rules];
}

export function vocabularyAt(ledger: Ledger, place: FormulaPlace): Vocabulary {
  const [formulas, rules] = drafted(ledger, place);
  return formulas.vocabulary(rules, place.path);
}

export function resultOf(ledger: Ledger, trial: FormulaTrial): FormulaResult {
  const [formulas, rules] = drafted(ledger, trial);
  const { tryOn } = trial;
  return formulas.result(rules, trial, tryOn === undefined ? undefined : ledger.character(sheetAt(ledger, tryOn).id));
}
