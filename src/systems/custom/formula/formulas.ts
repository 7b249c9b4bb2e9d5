// The formulas of one version of the rules, each compiled when it is first needed.
import type { Rules } from '../rules/shape.js';
import { Compiler } from './compiler.js';
import { FormulaError, NoValue } from './errors.js';
import { DEFINITIONS, readerOf, type Context, type Owner, type Scope } from './names.js';
import type { Term, Value } from './term.js';

/** With the limit on a formula's length, this bounds the depth of the call stack. */
const MOST_CHAINED_CHARACTERS = 4_000;

export interface Formula extends Term<Scope>, Pick<Context, 'uses' | 'periods'> {
  readonly text: string;
  readonly terms: ReadonlyMap<string, Term<Scope>>;
  /** Its length, with that of the longest chain of derived values under it. */
  readonly length: number;
  /** Why the rules must not have it. */
  readonly error?: FormulaError;
}

export class Formulas {
  private readonly compiled = new Map<string, Formula>();
  /** The derived values that are being compiled, outermost first. */
  private readonly chain: string[] = [];

  constructor(private readonly rules: Rules) {}

  /** One that cannot be read has an `error`, and no value for any character. */
  of(text: string, owner: Owner): Formula {
    const key = `${owner} ${text}`;
    const formula = this.compiled.get(key) ?? this.compile(text, owner);
    // An error within a chain may be the chain's, so each of its formulas is judged again by itself.
    if (!formula.error || this.chain.length <= 1) this.compiled.set(key, formula);
    return formula;
  }

  derived(id: string): Formula {
    this.chain.push(id);
    try {
      return this.of(this.rules.derived![id]!.formula, 'character');
    } finally {
      this.chain.pop();
    }
  }

  private compile(text: string, owner: Owner): Formula {
    const { rules } = this;
    const [uses, periods] = [new Set<string>(), new Set<string>()];
    let under = 0;
    const derived: Context['derived'] = (id, error) => {
      const formula = this.chained(id, error);
      under = Math.max(under, formula.length);
      if (text.length + under > MOST_CHAINED_CHARACTERS) throw error(TOO_LONG_A_CHAIN);
      for (const item of formula.uses) uses.add(item);
      return { ...formula, evaluate: (scope) => remembered(id, formula, scope) };
    };
    const context = { rules, owner, uses, periods, derived };
    const compiler = new Compiler(text, DEFINITIONS, context, (name) => readerOf(rules, name));
    const { terms, slips } = compiler;
    try {
      return { ...compiler.compile(), text, terms, uses, periods, length: text.length + under, error: slips[0] };
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return { evaluate: () => unreadable(error), text, terms: new Map(), uses, periods, length: Infinity, error };
    }
  }

  private chained(id: string, error: (message: string) => Error): Formula {
    const { chain, rules } = this;
    if (chain.includes(id))
      throw error(`This makes a cycle: ${[...chain.slice(chain.indexOf(id)), id].join(' needs ')}.`);
    const above = chain.reduce((length, each) => length + rules.derived![each]!.formula.length, 0);
    if (above > MOST_CHAINED_CHARACTERS) throw error(TOO_LONG_A_CHAIN);
    const formula = this.derived(id);
    if (formula.length === Infinity) throw new DerivedError(id, formula.error!, error('') as FormulaError);
    return formula;
  }
}

const TOO_LONG_A_CHAIN = `Derived values that need each other, one after another, have at most 4,000 characters in all.`;

/** The error of a derived value, seen from a formula that reads it. */
export class DerivedError extends FormulaError {
  readonly derived: string;
  readonly first: FormulaError;

  constructor(derived: string, inner: FormulaError, here: FormulaError) {
    super(inner.message, here.at);
    [this.derived, this.first] = inner instanceof DerivedError ? [inner.derived, inner.first] : [derived, inner];
  }
}

function unreadable({ message }: FormulaError): never {
  throw new NoValue(`cannot be read (${message})`);
}

function remembered(id: string, { evaluate }: Formula, scope: Scope): Value {
  const values = (scope.values ??= new Map<string, Value>());
  const value = values.get(id) ?? evaluate(scope);
  values.set(id, value);
  return value;
}
