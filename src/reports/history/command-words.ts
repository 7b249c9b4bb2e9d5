import { isDeepStrictEqual } from 'node:util';
import { optionsOf, rankNamesOf } from '../../common/guided.js';
import { valueAt } from '../../common/paths.js';
import { isRecord, memberOf, schemaOf, type Schema } from '../../common/shape/index.js';
import { figure, listed } from '../../common/words.js';
import { defined } from '../../ledger/commands/amend/recall.js';
import { isDecider } from '../../ledger/commands/campaign-command.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ownFields, type AnyCommand } from '../../ledger/system/command.js';
import type { Guide } from '../../ledger/system/guide.js';

const spaced = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Where sheets are private, the others' names are still known. */
function holderNamed(ledger: Ledger, id: string): string {
  const holder = ledger.log.shows(id)
    ? ledger.timeline(id).end().character
    : ledger.hiddenCharacters().find((each) => each.id === id);
  return holder?.name ?? id;
}

interface Naming {
  readonly rules: object;
  readonly nameOf: (id: string) => string;
}

function valueInWords(schema: Schema | undefined, value: unknown, naming: Naming): string {
  const catalogue = schema?.['x-catalogue'];
  if (typeof value === 'number') return figure(value);
  if (Array.isArray(value)) return listed(value.map((item) => valueInWords(schema?.items, item, naming)));
  if (isRecord(value)) return listed(membersInWords(schema, value, naming));
  const text = String(value);
  if (schema?.['x-names'] === 'character') return naming.nameOf(text);
  return (catalogue && (valueAt(naming.rules, `${catalogue}.${text}.name`) as string | undefined)) ?? text;
}

/** An item of the rules needs no label. */
const membersInWords = (schema: Schema | undefined, fields: object, naming: Naming): string[] =>
  Object.entries(fields).flatMap(([field, value]: [string, unknown]) => {
    const label = schema?.['x-catalogue'] ? valueInWords(schema, field, naming) : spaced(field);
    if (value === true) return label;
    const member = memberOf(schema, field);
    const words = value === false || value === null || value === undefined ? '' : valueInWords(member, value, naming);
    if (!words) return [];
    return member?.['x-catalogue'] ? words : `${label} ${words}`;
  });

const namingFor = (ledger: Ledger, { character }: AnyCommand): Naming => ({
  rules: ledger.rules(character as string | undefined),
  nameOf: (id) => holderNamed(ledger, id),
});

/** The fields with names in the place of options' ids, and of a rank that has one. */
function withNames({ picks, ranks }: Guide, fields: Readonly<Record<string, unknown>>): object {
  const named = { ...fields };
  if (picks) {
    const nameOf = (pick: unknown, option: unknown): unknown =>
      optionsOf(picks, pick).find(({ id }) => id === option)?.name ?? option;
    const chosen = fields[picks.field];
    if (picks.option in fields) named[picks.option] = nameOf(fields[picks.which], fields[picks.option]);
    if (isRecord(chosen))
      named[picks.field] = Object.fromEntries(Object.keys(chosen).map((pick) => [pick, nameOf(pick, chosen[pick])]));
  }
  const to = ranks && fields[ranks.to];
  if (typeof to === 'number')
    named[ranks!.to] = rankNamesOf(ranks!, fields[ranks!.field])[to - 1] ?? `rank ${figure(to)}`;
  return named;
}

/** A command's own fields: "Oration, days 5". */
export function fieldsInWords(ledger: Ledger, command: AnyCommand): string {
  const { shape } = handlersOf(ledger.system).get(command.type)!;
  const naming = namingFor(ledger, command);
  const { guide = {} } = ledger.system.layout(naming.rules);
  return membersInWords(schemaOf(shape), withNames(guide, ownFields(command)), naming).join(', ');
}

/** A command that has not been decided, and so has no sentence of its own: "Buy a new skill (Oration, days 5)". */
export function commandInWords(ledger: Ledger, command: AnyCommand): string {
  const handler = handlersOf(ledger.system).get(command.type)!;
  if (isDecider(handler) && handler.describeAsked) return handler.describeAsked(command, namingFor(ledger, command));
  const details = fieldsInWords(ledger, command);
  // What follows a semicolon is advice on using the command.
  const deed = handler.summary.split(';')[0]!;
  return details ? `${deed} (${details})` : deed;
}

/** What "what next" offers of a command's type to its character, now or just before an entry, each as it would be sent. */
export function offersBeside(
  ledger: Ledger,
  command: AnyCommand,
  before = Infinity,
): { label: string; command: AnyCommand }[] {
  const id = command.character as string;
  if (!ledger.log.has(id) || ledger.log.isFund(id)) return [];
  const { character } = ledger.timeline(id).on(ledger.clockOf(id, before), before - 1);
  if (!character) return [];
  const rules = before === Infinity ? ledger.rules(id) : ledger.rulebook.of(id).forEntry(before);
  return ledger.system
    .prospects(character, rules)
    .filter((offer) => offer.command.type === command.type)
    .map((offer) => ({ ...offer, command: defined({ ...offer.command, character: id }) }));
}

/** The words in which "what next" offers a command. */
export const offeredAs = (ledger: Ledger, command: AnyCommand, before?: number): string | undefined =>
  offersBeside(ledger, command, before).find((offer) => isDeepStrictEqual(offer.command, command))?.label;

/** The commands that an entry holds or answers. A repeat is not told as the offer, which names the first one's level. */
export const askedInWords = (ledger: Ledger, commands: readonly AnyCommand[], seq: number): string[] =>
  commands.map((command, index) => {
    const isRepeat = commands.slice(0, index).some((earlier) => isDeepStrictEqual(earlier, command));
    return (isRepeat ? undefined : offeredAs(ledger, command, seq)) ?? commandInWords(ledger, command);
  });

const MOST_TOLD = 3;

export function commandsInWords(ledger: Ledger, commands: readonly AnyCommand[], seq: number): string {
  const told = askedInWords(ledger, commands.slice(0, MOST_TOLD), seq);
  return [...told, ...(commands.length > MOST_TOLD ? [`and ${commands.length - MOST_TOLD} more`] : [])].join('; ');
}
