import { keyOf } from '../subjects.js';
import { labelsOf, type Option, type Rules, withDefaults } from './shape.js';

type Options = ReadonlyMap<string, Option>;

const known = new WeakMap<Rules, Map<string, Options>>();

function listedIn(rules: Rules, choice: string): Options {
  const { options = {}, among, adds, favours = !adds } = rules.choices?.[choice] ?? {};
  const traits = among
    ? Object.keys(rules.traits).filter((id) => labelsOf(rules, id).some((each) => among.includes(each)))
    : [];
  const ofTrait = (id: string): [string, Option] => [
    id,
    { name: rules.traits[id]!.name, ...(adds && { adds: { [id]: adds } }), ...(favours && { favours: [id] }) },
  ];
  return new Map([
    ...traits.filter((id) => !adds || !withDefaults(rules, id).subjects).map(ofTrait),
    ...Object.entries(options),
  ]);
}

/** Those that are written out, and one for each trait that the choice is `among`. */
export function optionsOf(rules: Rules, choice: string): Options {
  const choices = known.get(rules) ?? new Map<string, Options>();
  if (!choices.has(choice)) known.set(rules, choices.set(choice, listedIn(rules, choice)));
  return choices.get(choice)!;
}

export const optionOf = (rules: Rules, choice: string, option: string): Option | undefined =>
  optionsOf(rules, choice).get(option);

/** What an option says of one subject, by the key of its holding. */
export const subjectIn = (
  option: Option | undefined,
  key: string,
): NonNullable<Option['subjects']>[number] | undefined =>
  option?.subjects?.find(({ trait, subject }) => keyOf(trait, subject) === key);
