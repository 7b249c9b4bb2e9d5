// The formulas of one version of the rules, each compiled when it is first needed.
import type { Rules } from '../rules/shape.js';
import { Compiler } from './compiler.js';
import { DerivedError, FormulaError, NoValue } from './errors.js';
import { readerOf } from './ids.js';
import { DEFINITIONS } from './names.js';
import type { Context, Owner, Scope } from './scope.js';
import type { Term, Value } from './term.js';

/** Terms within terms, through any derived values. The call stack must hold them all. */
const MOST_DEPTH = 1_000;
const DEPTH_OF_A_LINK = 10;

export interface Formula extends Term<Scope>, Pick<Context, 'uses' | 'periods'> {
  readonly terms: ReadonlyMap<string, Term<Scope>>;
  readonly depth: number;
  /** Why the rules must not have it. */
  readonly error?: FormulaError;
  /** That error leaves it no value for any character. */
  readonly isUnreadable?: true;
}

export class Formulas {
  private readonly compiled = new Map<string, Formula>();
  /** The derived values that are being compiled, outermost first, and how deep the last is within the first. */
  private readonly chain: string[] = [];
  private depth = 0;

  constructor(private readonly rules: Rules) {}

  of(text: string, owner: Owner): Formula {
    const key = `${owner} ${text}`;
    const formula = this.compiled.get(key) ?? this.compile(text, owner);
    // An error within a chain may be the chain's, so each of its formulas is judged again by itself.
    if (!formula.isUnreadable || this.depth === 0) this.compiled.set(key, formula);
    return formula;
  }

  derived(id: string, depth = 0): Formula {
    this.chain.push(id);
    this.depth += depth;
    const formula = this.of(this.rules.derived![id]!.formula, 'character');
    this.depth -= depth;
    this.chain.pop();
    return formula;
  }

  private compile(text: string, owner: Owner): Formula {
    const { rules } = this;
    const [uses, periods] = [new Set<string>(), new Set<string>()];
    let depth = 0;
    const derived: Context['derived'] = (id, error) => {
      const above = compiler.depth + DEPTH_OF_A_LINK;
      const formula = this.linked(id, above, error);
      depth = Math.max(depth, above + formula.depth);
      for (const item of formula.uses) uses.add(item);
      return { ...formula, evaluate: (scope) => remembered(id, formula, scope) };
    };
    const compiler: Compiler<Scope, Context> = new Compiler(
      text,
      DEFINITIONS,
      { rules, owner, uses, periods, derived },
      (name) => readerOf(rules, name),
    );
    const { terms, slips } = compiler;
    try {
      const { evaluate, texts, noun } = compiler.compile();
      return { evaluate, texts, noun, terms, uses, periods, depth: Math.max(depth, compiler.deepest), error: slips[0] };
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return { evaluate: () => unreadable(error), terms: new Map(), uses, periods, depth, error, isUnreadable: true };
    }
  }

  private linked(id: string, above: number, error: (message: string) => FormulaError): Formula {
    const { chain } = this;
    if (chain.includes(id))
      throw error(`This makes a cycle: ${[...chain.slice(chain.indexOf(id)), id].join(' needs ')}.`);
    const formula = this.depth + above > MOST_DEPTH ? undefined : this.derived(id, above);
    if (formula?.isUnreadable) throw new DerivedError(id, formula.error!, error('').at);
    if (formula && above + formula.depth <= MOST_DEPTH) return formula;
    throw error('Too many derived values need each other, one after another.');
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
