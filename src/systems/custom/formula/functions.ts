// The functions that a formula shares with a spreadsheet.
import { abs, ceil, compare, floor, round, type Exact } from './exact.js';
import type { Definition, Numeric, Term } from './term.js';

export function spreadsheetFunctions<Scope>(): Definition<Scope>[] {
  const ofOne = (name: string, about: string, work: (value: Exact) => Exact): Definition<Scope> => ({
    name,
    parameters: ['n'],
    about,
    compile({ number }) {
      const value = number(0);
      return { evaluate: (scope) => work(value(scope)) };
    },
  });

  const ofMany = (
    name: string,
    about: string,
    work: (values: readonly Numeric<Scope>[], scope: Scope) => Exact,
  ): Definition<Scope> => ({
    name,
    parameters: ['a', '...'],
    about,
    compile({ numbers }) {
      const values = numbers();
      return { evaluate: (scope) => work(values, scope) };
    },
  });

  const extreme = (name: string, about: string, sign: 1 | -1): Definition<Scope> =>
    ofMany(name, about, (values, scope) =>
      values.map((value) => value(scope)).reduce((best, value) => (sign * compare(value, best) > 0 ? value : best)),
    );

  const choose: Definition<Scope> = {
    name: 'IF',
    parameters: ['test', 'then', '[otherwise]'],
    about: 'One value if the test is true, and another if it is not',
    compile({ terms, number, error }) {
      const test = number(0);
      const yes = terms[1]!;
      const no: Term<Scope> = terms[2] ?? (yes.texts ? { evaluate: () => '', texts: [''] } : { evaluate: () => 0 });
      if (!yes.texts !== !no.texts) throw error(2, 'IF must give a number both ways, or text both ways.');
      return {
        evaluate: (scope) => (test(scope) === 0 ? no : yes).evaluate(scope),
        texts: yes.texts && [...new Set([...yes.texts, ...no.texts!])],
      };
    },
  };

  return [
    choose,
    ofMany('AND', 'True if all are', (tests, scope) => Number(tests.every((test) => test(scope) !== 0))),
    ofMany('OR', 'True if any is', (tests, scope) => Number(tests.some((test) => test(scope) !== 0))),
    ofOne('NOT', 'True if it is false', (test) => Number(test === 0)),
    extreme('MIN', 'The smallest', -1),
    extreme('MAX', 'The largest', 1),
    ofOne('FLOOR', 'Rounded down to a whole number', floor),
    ofOne('CEIL', 'Rounded up to a whole number', ceil),
    ofOne('ROUND', 'Rounded to the nearest whole number', round),
    ofOne('ABS', 'Without its sign', abs),
    { name: 'TRUE', about: '1', compile: () => ({ evaluate: () => 1 }) },
    { name: 'FALSE', about: '0', compile: () => ({ evaluate: () => 0 }) },
  ];
}
