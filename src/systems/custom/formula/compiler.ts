// From a formula's syntax to closures. No text is ever run as code.
import type jsep from 'jsep';
import { counted, noSuch, suggestion } from '../../../common/words.js';
import { FormulaError, NoValue } from './errors.js';
import { add, compare, divide, MOST_DIGITS, multiply, negate, power, subtract, written, type Exact } from './exact.js';
import { endOf, parse, startOf, type Syntax } from './parse.js';
import type { Definition, Numeric, Term } from './term.js';

const OPERATORS: Readonly<Record<string, (a: Exact, b: Exact) => Exact>> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '^': power,
  '=': (a, b) => Number(compare(a, b) === 0),
  '<>': (a, b) => Number(compare(a, b) !== 0),
  '<': (a, b) => Number(compare(a, b) < 0),
  '<=': (a, b) => Number(compare(a, b) <= 0),
  '>': (a, b) => Number(compare(a, b) > 0),
  '>=': (a, b) => Number(compare(a, b) >= 0),
};

/** A longer call with others in it is explained by those alone. */
const LONGEST_TERM = 40;

const errorAt = (node: jsep.Expression, message: string): FormulaError => new FormulaError(message, startOf(node));

export const usageOf = ({ name, parameters }: Definition<never, never>): string =>
  parameters ? `${name}(${parameters.join(', ')})` : name;

/** Reads one formula. */
export class Compiler<Scope, Context> {
  /** Each name and call in it, by its text, for explanations. */
  readonly terms = new Map<string, Term<Scope>>();
  /** Slips that leave it a value, such as a test for an option that there is not. */
  readonly slips: FormulaError[] = [];
  /** How many terms enclose the one being read, and the most that ever did. */
  depth = 0;
  deepest = 0;

  constructor(
    private readonly text: string,
    /** By name in lower case. */
    private readonly definitions: ReadonlyMap<string, Definition<Scope, Context>>,
    private readonly context: Context,
    /** What to write in place of an unknown name, if the rules have something of that id. */
    private readonly meantBy: (name: string) => string | undefined,
  ) {}

  compile(): Term<Scope> {
    return this.term(parse(this.text));
  }

  private term(node: jsep.Expression): Term<Scope> {
    this.deepest = Math.max(this.deepest, ++this.depth);
    const term = this.termOfKind(node as Syntax);
    this.depth--;
    return term;
  }

  private termOfKind(node: Syntax): Term<Scope> {
    switch (node.type) {
      case 'Literal':
        return this.literal(node);
      case 'Identifier':
        return this.call(node, node.name);
      case 'CallExpression':
        if (node.callee.type !== 'Identifier') throw errorAt(node, 'A "*" may be missing before a bracket.');
        return this.call(node, node.callee.name as string, node.arguments);
      case 'UnaryExpression': {
        const value = this.number(node.argument);
        return { evaluate: node.operator === '-' ? (scope) => negate(value(scope)) : value };
      }
      case 'BinaryExpression':
        return this.operation(node);
      case 'Compound':
      case 'SequenceExpression': {
        const second = (node.type === 'Compound' ? node.body : node.expressions)[1];
        if (!second) throw errorAt(node, 'There is nothing to work out.');
        throw errorAt(second, 'An operator is missing before this. Write numbers with no commas or spaces in them.');
      }
      default:
        throw errorAt(node, 'A formula holds only numbers, text, names, functions and operators.');
    }
  }

  private literal(node: jsep.Literal): Term<Scope> {
    const { value, raw } = node;
    if (typeof value === 'string') return { evaluate: () => value, texts: [value] };
    if (!/^\.?\d/.test(raw)) throw errorAt(node, `${raw} is not a number.`);
    try {
      const number = written(raw);
      return { evaluate: () => number };
    } catch (error) {
      throw error instanceof NoValue ? errorAt(node, `A number has at most ${MOST_DIGITS} digits.`) : error;
    }
  }

  private number(node: jsep.Expression, term = this.term(node)): Numeric<Scope> {
    if (term.texts) throw errorAt(node, 'This is text, where a number is needed.');
    return term.evaluate as Numeric<Scope>;
  }

  private operation({ operator, left, right }: jsep.BinaryExpression): Term<Scope> {
    const [one, other] = [this.term(left), this.term(right)];
    if (one.texts && other.texts && (operator === '=' || operator === '<>')) {
      this.checkAmong(one, other, right);
      this.checkAmong(other, one, left);
      const [same, different] = operator === '=' ? [1, 0] : [0, 1];
      return { evaluate: (scope) => (one.evaluate(scope) === other.evaluate(scope) ? same : different) };
    }
    const [a, b, work] = [this.number(left, one), this.number(right, other), OPERATORS[operator]!];
    return { evaluate: (scope) => work(a(scope), b(scope)) };
  }

  private checkAmong({ noun, texts = [] }: Term<Scope>, other: Term<Scope>, node: jsep.Expression): void {
    const stranger = noun && !other.noun ? other.texts!.find((text) => !texts.includes(text)) : undefined;
    if (stranger !== undefined) this.slips.push(errorAt(node, noSuch(noun!, stranger, texts)));
  }

  private call(node: Syntax, name: string, given?: readonly jsep.Expression[]): Term<Scope> {
    const definition = this.definitions.get(name.toLowerCase());
    if (!definition) {
      const meant = given ? undefined : this.meantBy(name);
      const names = Array.from(this.definitions.values(), (each) => each.name);
      const hint = meant ? ` Did you mean ${meant}?` : suggestion(name, names);
      throw errorAt(node, `There is no ${given ? 'function' : 'name'} "${name.slice(0, 100)}".${hint}`);
    }
    const nodes = given ?? [];
    this.checkArguments(node, definition, nodes);
    const terms = nodes.map((each) => this.term(each));
    const number = (index: number): Numeric<Scope> => this.number(nodes[index]!, terms[index]);
    const term = definition.compile(
      {
        terms,
        number,
        numbers: () => nodes.map((_, index) => number(index)),
        error: (index, message) => errorAt(nodes[index] ?? node, message),
      },
      this.context,
    );
    const text = this.text.slice(startOf(node), endOf(node)).trim();
    if (text.length <= LONGEST_TERM || !/\(.*\(/s.test(text)) this.terms.set(text, term);
    return term;
  }

  private checkArguments(
    node: Syntax,
    definition: Definition<Scope, Context>,
    nodes: readonly jsep.Expression[],
  ): void {
    const { name, parameters = [] } = definition;
    const least = parameters.filter((parameter) => /^\w|^'/.test(parameter)).length;
    const most = parameters.includes('...') ? Infinity : parameters.length;
    if (nodes.length < least || nodes.length > most) {
      const has = counted(nodes.length, 'argument');
      throw errorAt(node, `${name} has ${has} here, and is written ${usageOf(definition)}.`);
    }
    // jsep takes a space for a comma.
    const unparted = nodes.find(
      (each, index) => index > 0 && !this.text.slice(endOf(nodes[index - 1]!), startOf(each)).includes(','),
    );
    if (unparted) throw errorAt(unparted, 'A comma or an operator is missing before this.');
  }
}
