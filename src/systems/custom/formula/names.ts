// The names by which a formula reads a character and the rules.
import { plus } from '../../../common/amounts.js';
import { balance, earned } from '../../../ledger/system/character.js';
import { optionsOf } from '../rules/options.js';
import { labelsOf } from '../rules/shape.js';
import { heldRank, highestRankIn, holdingIn, isCreating, paidRank, type Holding, type State } from '../state.js';
import { keyOf } from '../subjects.js';
import { NoValue, type FormulaError } from './errors.js';
import { ceil, compare, exact, floor, type Exact } from './exact.js';
import { spreadsheetFunctions } from './functions.js';
import { byId, idsIn, onlyId, type Given, type Name } from './ids.js';
import type { Context, Owner, Scope } from './scope.js';
import type { Numeric } from './term.js';

function rankOf(trait: string, { terms, error }: Given, { rules }: Context): (scope: Scope) => number {
  const { name, group, subjects = rules.groups?.[group!]?.subjects } = rules.traits[trait]!;
  const subject = terms[1];
  if (subject && !subjects) throw error(1, `${name} has no subjects, so it takes one argument.`);
  if (subject && !subject.texts) throw error(1, 'A subject is text, in quotes.');
  if (subject) return (scope) => heldRank(holdingIn(scope.character, keyOf(trait, subject.evaluate(scope) as string)));
  return ({ character }) => (subjects ? highestRankIn(character, trait) : heldRank(holdingIn(character, trait)));
}

/** Adds something up over a group's traits, or one trait's subjects. */
function totalOf(id: string, { rules }: Context): (character: State, amountIn: (holding: Holding) => number) => Exact {
  // Where a group and a trait share an id, the group is meant.
  const isGroup = idsIn(rules, 'groups').includes(id);
  const isMember = (trait: string): boolean =>
    trait === id ? rules.traits[id]!.group === id : labelsOf(rules, trait).includes(id);
  const members = new Set(isGroup ? idsIn(rules, 'traits').filter(isMember) : [id]);
  return (character, amountIn) => {
    let total = 0;
    for (const holding of character.traits.values()) {
      if (members.has(holding.trait)) total = plus(total, amountIn(holding));
    }
    return exact(total);
  };
}

const ofGroup = (name: string, about: string, amountIn: (holding: Holding) => number): Name => ({
  name,
  parameters: ["'group'"],
  about,
  compile: byId('group', ['groups', 'traits'], (id, _, context) => {
    const total = totalOf(id, context);
    return ({ character }) => total(character, amountIn);
  }),
});

const ofPool = (name: string, about: string, amountIn: (character: State, pool: string) => number): Name => ({
  name,
  parameters: ["'pool'"],
  about,
  compile: byId('pool', ['pools'], (pool) => (scope) => exact(amountIn(scope.character, pool))),
});

const ofTable = (name: string, about: string, look: (numbers: readonly Exact[], n: Exact) => Exact): Name => ({
  name,
  parameters: ["'table'", 'n'],
  about,
  compile: byId('table', ['tables'], (table, { number }, { rules }) => {
    const [numbers, n] = [rules.tables![table]!.map(exact), number(1)];
    return (scope) => look(numbers, n(scope));
  }),
});

function recent(id: string, given: Given, context: Context): Numeric<Scope> {
  const total = totalOf(id, context);
  const paidSince = (character: State, field: 'day' | 'order', last: number): Exact =>
    total(character, ({ paid }) => paid.filter((each) => (each[field] ?? last) > last).length);
  const period = given.terms[1]!;
  if (!period.texts) {
    const days = given.number(1);
    return (scope) => paidSince(scope.character, 'day', scope.character.day - Number(ceil(days(scope))));
  }
  const error = (message: string): FormulaError => given.error(1, message);
  const derived = onlyId(
    { ...given, terms: [period], error: (_, why) => error(why) },
    context,
    'derived value',
    'derived',
  );
  const { evaluate } = context.derived(derived, error);
  context.periods.add(derived);
  return (scope) => {
    const began = scope.character.periods.get(derived);
    return began?.value === String(evaluate(scope)) ? paidSince(scope.character, 'order', began.after) : 0;
  };
}

const ofOwner = (name: string, about: string, owners: readonly Owner[], evaluate: Numeric<Scope>): Name => ({
  name,
  about,
  compile({ error }, { owner }) {
    if (!owners.includes(owner)) throw error(0, `There is "${name}" only in the fields of a trait.`);
    return { evaluate };
  },
});

const names: Name[] = [
  ofOwner('rank', 'The rank being reached', ['trait'], ({ rank }) => rank),
  ofOwner('favoured', 'Whether a choice favours this trait or its group', ['trait', 'group'], ({ favoured }) =>
    Number(favoured),
  ),
  ofOwner(
    'favours',
    'How many of this trait, its group and its tags are favoured',
    ['trait'],
    (scope) => scope.favours ?? Number(scope.favoured),
  ),
  {
    name: 'self',
    about: 'The id of this trait',
    // A trait's own formulas get its id in this place. Any trait will do to check what a group's say.
    compile({ error }, { owner, rules }) {
      if (owner !== 'trait') throw error(0, 'There is "self" only in the fields of a trait.');
      const texts = Object.keys(rules.traits).slice(0, 1);
      return { evaluate: () => texts[0] ?? '', texts };
    },
  },
  {
    name: 'creating',
    about: 'Whether the character is still being made',
    compile: () => ({ evaluate: ({ character }) => Number(isCreating(character)) }),
  },
  {
    name: 'rankOf',
    parameters: ["'trait'", "['subject']"],
    about: 'The rank held',
    compile: byId('trait', ['traits'], rankOf),
  },
  {
    name: 'paidRank',
    parameters: ["'trait'"],
    about: 'The rank paid for, trained or not',
    compile: byId('trait', ['traits'], (trait) => (scope) => paidRank(holdingIn(scope.character, trait))),
  },
  {
    name: 'has',
    parameters: ["'trait'", "['subject']"],
    about: 'Whether the rank held is above 0',
    compile: byId('trait', ['traits'], (...asked) => {
      const rank = rankOf(...asked);
      return (scope) => Number(rank(scope) > 0);
    }),
  },
  {
    name: 'count',
    parameters: ["'group'", '[rank]'],
    about: 'How many of its traits are held, or held at a rank or more',
    compile: byId('group', ['groups', 'traits'], (id, { terms, number }, context) => {
      const total = totalOf(id, context);
      const least = terms[1] ? number(1) : (): Exact => 1;
      return (scope) => {
        const rank = Math.max(1, Number(ceil(least(scope))));
        return total(scope.character, (holding) => Number(heldRank(holding) >= rank));
      };
    }),
  },
  ofGroup('ranksIn', 'The ranks held in it, added up', heldRank),
  ofGroup('spentIn', 'The points in it', ({ spent }) => spent),
  ofPool('earned', 'All that was earned', earned),
  ofPool('balance', 'What is left to spend', balance),
  {
    name: 'choice',
    parameters: ["'choice'"],
    about: "The id of the option chosen, or ''",
    compile(given, context) {
      const id = onlyId(given, context, 'choice', 'choices');
      const { name } = context.rules.choices![id]!;
      const texts = ['', ...optionsOf(context.rules, id).keys()];
      return { evaluate: ({ character }) => character.choices.get(id) ?? '', texts, noun: `option of ${name}` };
    },
  },
  {
    name: 'value',
    parameters: ["'derived'"],
    about: 'A derived value',
    compile: (given, context) =>
      context.derived(onlyId(given, context, 'derived value', 'derived'), (why) => given.error(0, why)),
  },
  {
    name: 'recent',
    parameters: ["'trait or group'", 'period'],
    about: 'Ranks paid for in play in so many days, or since a derived value last changed',
    compile: byId('trait or group', ['traits', 'groups'], recent),
  },
  ofTable('INDEX', 'Its nth number, or its last', (numbers, n) => {
    if (compare(n, 1) < 0) throw new NoValue('asks a table for a number before its first');
    return numbers[Math.min(Number(floor(n)), numbers.length) - 1]!;
  }),
  ofTable('MATCH', 'How many of its numbers are n or less', (numbers, n) =>
    numbers.reduce<number>((count, number) => count + Number(compare(number, n) <= 0), 0),
  ),
];

/** Every name and function, by its name in lower case. */
export const DEFINITIONS: ReadonlyMap<string, Name> = new Map(
  [...names, ...spreadsheetFunctions<Scope>()].map((each) => [each.name.toLowerCase(), each]),
);
