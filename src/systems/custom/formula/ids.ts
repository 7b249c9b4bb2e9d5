// The ids that a formula names, checked against the rules.
import { noSuch } from '../../../common/words.js';
import { groupsOf, tagsOf, type Rules } from '../rules/shape.js';
import type { Context, Scope } from './scope.js';
import type { Arguments, Definition, Numeric } from './term.js';

export type Name = Definition<Scope, Context>;
export type Given = Arguments<Scope>;
type Catalogue = 'traits' | 'groups' | 'pools' | 'tables' | 'derived' | 'choices';

/** Inherited ids count too: an item that was added later can be read by an entry that was backdated. */
export function idsIn(rules: Rules, catalogue: Catalogue): string[] {
  const ids = catalogue === 'groups' ? [...groupsOf(rules), ...tagsOf(rules)] : [];
  for (const id in rules[catalogue]) ids.push(id);
  return ids;
}

/** The ids that the first argument can give. */
function idsGiven({ terms, error }: Given, context: Context, noun: string, catalogues: readonly Catalogue[]): string[] {
  const { texts } = terms[0]!;
  if (!texts) throw error(0, `This must be the id of a ${noun}, in quotes.`);
  // Among several, '' is a choice that has not been made.
  const ids = texts.filter((id) => id !== '' || texts.length === 1);
  for (const id of ids) {
    const found = catalogues.filter((catalogue) => idsIn(context.rules, catalogue).includes(id));
    if (found.length === 0) {
      const known = catalogues.flatMap((catalogue) => idsIn(context.rules, catalogue));
      throw error(0, noSuch(noun, id, known));
    }
    for (const catalogue of found) context.uses.add(`${catalogue}.${id}`);
  }
  return ids;
}

/** A function whose first argument is an id, or picks one, as `IF` and `choice` do. */
export const byId =
  (
    noun: string,
    catalogues: readonly Catalogue[],
    read: (id: string, given: Given, context: Context) => Numeric<Scope>,
  ): Name['compile'] =>
  (given, context) => {
    const readers = new Map(idsGiven(given, context, noun, catalogues).map((id) => [id, read(id, given, context)]));
    const { texts, evaluate: pick } = given.terms[0]!;
    if (texts!.length === 1) return { evaluate: readers.get(texts![0]!)! };
    return { evaluate: (scope) => readers.get(pick(scope) as string)?.(scope) ?? 0 };
  };

export function onlyId(given: Given, context: Context, noun: string, catalogue: Catalogue): string {
  const ids = idsGiven(given, context, noun, [catalogue]);
  if (given.terms[0]!.texts!.length > 1) throw given.error(0, `This must be the id of one ${noun}, in quotes.`);
  return ids[0]!;
}

/** How to read an item whose id was written bare. */
export function readerOf(rules: Rules, name: string): string | undefined {
  const id = name.toLowerCase();
  const readers = { traits: 'rankOf', derived: 'value', pools: 'balance', choices: 'choice' } as const;
  const found = Object.entries(readers).find(([catalogue]) => idsIn(rules, catalogue as Catalogue).includes(id));
  return found && `${found[1]}('${id}')`;
}
