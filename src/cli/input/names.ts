// Wherever the command line takes an id, a name will do.
import { DaybookError, malformed } from '../../common/errors.js';
import { optionsOf, rankNamesOf } from '../../common/guided.js';
import { valueAt } from '../../common/paths.js';
import { isId, isRecord, memberOf, schemaOf, type Schema } from '../../common/shape/index.js';
import { listed, noSuch } from '../../common/words.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import { commandOf } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { RuleSystem } from '../../ledger/system.js';
import type { Picks, Ranks } from '../../ledger/system/guide.js';
import { nameOf } from '../../reports/history/history.js';
import { folded } from '../../reports/history/search.js';

interface Named {
  readonly id: string;
  readonly name: string;
}

export const itemsIn = (rules: object, catalogues: readonly string[]): (Named & { path: string })[] =>
  catalogues.flatMap((catalogue) =>
    Object.keys(valueAt(rules, catalogue) ?? {}).map((id) => {
      const path = `${catalogue}.${id}`;
      return { id, path, name: (valueAt(rules, `${path}.name`) as string | undefined) ?? id };
    }),
  );

/** Those with exactly that id, or else those whose name or id it is, whatever the letter case and accents. */
export function meantBy<Item extends Named>(typed: string, items: readonly Item[]): Item[] {
  const exact = items.filter(({ id }) => id === typed);
  const plain = folded(typed.trim());
  return exact.length > 0 ? exact : items.filter(({ id, name }) => id === plain || folded(name) === plain);
}

/** An id that nothing has is left for the ledger to judge, since it may be a new one. */
function idAmong(items: readonly Named[], typed: string, noun: string): string {
  const meant = new Map(meantBy(typed, items).map(({ id, name }) => [id, `${id} (${name})`]));
  if (meant.size > 1) throw malformed(`"${typed}" could be ${listed([...meant.values()], 'or')}. Give the id.`);
  const [id = typed] = meant.keys();
  if (isId(id)) return id;
  const known = items.flatMap((item) => [item.name, item.id]);
  throw new DaybookError('not-found', `unknown-${noun.replaceAll(' ', '-')}`, noSuch(noun, typed, known));
}

/** `skills.Long Sword.level` gives `skills.long-sword.level`. What could be an id stays, since it may be a new one. */
export function inPath({ rules: { catalogues } }: RuleSystem, rules: object, path: string): string {
  const [catalogue = '', item, ...rest] = path.split('.');
  if (item === undefined || !Object.hasOwn(catalogues, catalogue) || isId(item)) return path;
  const items = itemsIn(rules, [catalogue]);
  if (meantBy(item, items).length === 0) return path;
  return [catalogue, idAmong(items, item, catalogues[catalogue]!), ...rest].join('.');
}

type Fields = Record<string, unknown>;

function withOptions(picks: Picks, command: Fields, which: unknown): Fields {
  const idOf = (pick: unknown, typed: unknown): unknown => {
    const options = optionsOf(picks, pick);
    return typeof typed === 'string' && options.length > 0 ? idAmong(options, typed, 'option') : typed;
  };
  const { [picks.field]: chosen, [picks.option]: option } = command;
  if (!isRecord(chosen)) return option === undefined ? command : { ...command, [picks.option]: idOf(which, option) };
  const ids = Object.entries(chosen).map(([pick, typed]) => [pick, idOf(pick, typed)] as const);
  return { ...command, [picks.field]: Object.fromEntries(ids) };
}

/** "Lore: rivers" is a trait and its subject, unless a trait has that whole name. */
function withSubject({ field, subject }: Ranks, items: readonly Named[], command: Fields): Fields {
  const typed = command[field];
  if (typeof typed !== 'string' || meantBy(typed, items).length > 0) return command;
  const colons = Array.from(typed.matchAll(/:/g), ({ index }) => index);
  const at = colons.findLast((index) => meantBy(typed.slice(0, index), items).length > 0) ?? colons[0];
  if (at === undefined) return command;
  if (command[subject] !== undefined) throw malformed(`${subject} is given twice.`, subject);
  return { ...command, [field]: typed.slice(0, at).trim(), [subject]: typed.slice(at + 1).trim() };
}

/** A rank by its name, such as "d8", or by its number. */
function rankCalled(typed: string, names: readonly string[], field: string): number {
  const named = names.findIndex((name) => folded(name) === folded(typed.trim())) + 1;
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : undefined;
  // "3" may be meant as "+3".
  const alike = named || names.indexOf(`+${number}`) + 1;
  if (alike && number && number !== alike && number <= names.length)
    throw malformed(
      `"${typed}" could be rank ${number}, or the name of rank ${alike}. Give ${named ? 'how many ranks to add' : `"+${number}"`}.`,
      field,
    );
  const rank = alike || number;
  if (rank !== undefined) return rank;
  const wanted = names.length > 0 ? `, or ${listed(names, 'or')}` : '';
  throw malformed(`The rank to reach must be a whole number${wanted}, not "${typed}".`, field);
}

/** Turns the names in what was typed for one campaign into ids. */
export class Names {
  /** The ids that the request has given to new characters and funds. */
  private readonly created = new Set<unknown>();

  constructor(private readonly ledger: Ledger) {}

  /** A character's or a fund's. */
  holder(typed: string): string {
    const { ledger } = this;
    if (ledger.log.has(typed) || this.created.has(typed)) return typed;
    const holders = ledger.holderIds().filter((id) => ledger.isHolder(id));
    return idAmong(
      holders.map((id) => ({ id, name: nameOf(ledger, id) })),
      typed,
      'character',
    );
  }

  /** @param whose the character whose rules apply, unless the fields name one */
  inFields<Given extends object>(schema: Schema | undefined, fields: Given, whose?: string): Given {
    const { character } = fields as { character?: unknown };
    const subject = typeof character === 'string' ? this.holder(character) : whose;
    const resolved = Object.entries(fields).map(([field, value]: [string, unknown]) => [
      field,
      // The ids in a change of the rules may be new, and are not in fields but in paths.
      field === 'patch' ? value : this.inValue(memberOf(schema, field), field, value, subject),
    ]);
    return Object.fromEntries(resolved) as Given;
  }

  /** In a command or a list of them. What is malformed stays as it is, for the ledger to refuse. */
  inRequest(request: unknown, whose?: string, type = isRecord(request) && request.type, recorded?: object): unknown {
    if (Array.isArray(request)) return request.map((command) => this.inRequest(command, whose));
    const handler = handlersOf(this.ledger.system).get(type as string);
    if (!handler || !isRecord(request)) return request;
    if (type === 'create-character' && isId(request.character)) this.created.add(request.character);
    if (type === 'create-fund') this.created.add(request.fund);
    if (type === 'create-character' && !isId(request.character)) return request;
    const command = this.inCommand(schemaOf(handler.shape), request, whose, recorded);
    const subject = (command.character as string | undefined) ?? whose;
    if (command.commands !== undefined) command.commands = this.inRequest(command.commands, subject);
    if (isRecord(command.with)) command.with = this.inAmendment(command.with, command.seq, subject);
    return command;
  }

  /** The changes need not say what they amend. */
  private inAmendment(changes: Record<string, unknown>, seq: unknown, whose?: string): unknown {
    const { log, corrections } = this.ledger;
    const entry = typeof seq === 'number' ? log.at(seq) : undefined;
    const [event] = entry ? corrections.liveAt([log.originalOf(entry)]) : [];
    return this.inRequest(
      changes,
      whose ?? event?.character,
      changes.type ?? (event && commandOf(event.type)),
      event?.data as object | undefined,
    );
  }

  /** @param recorded what an amendment keeps, which may say whose option or rank is meant */
  private inCommand(schema: Schema, typed: Fields, whose?: string, recorded?: object): Fields {
    const { ledger } = this;
    const rules = ledger.rules(typeof typed.character === 'string' ? this.holder(typed.character) : whose);
    const { picks, ranks } = ledger.system.layout(rules).guide ?? {};
    const catalogue = ranks && memberOf(schema, ranks.field)?.['x-catalogue'];
    const command = this.inFields(
      schema,
      catalogue ? withSubject(ranks, itemsIn(rules, [catalogue]), typed) : typed,
      whose,
    );
    const whole: Fields = { ...recorded, ...command };
    const to = catalogue && command[ranks.to];
    if (catalogue && typeof to === 'string')
      command[ranks.to] = rankCalled(to, rankNamesOf(ranks, whole[ranks.field]), ranks.to);
    return picks ? withOptions(picks, command, whole[picks.which]) : command;
  }

  private inValue(schema: Schema | undefined, field: string, value: unknown, whose?: string): unknown {
    if (!schema) return value;
    if (Array.isArray(value)) return value.map((item: unknown) => this.inValue(schema.items, field, item, whose));
    if (typeof value === 'string')
      return schema['x-names'] === 'character' ? this.holder(value) : this.item(schema, field, value, whose);
    if (!isRecord(value)) return value;
    const isByCharacter = schema['x-names'] === 'character';
    if (!schema['x-catalogue'] && !isByCharacter) return this.inFields(schema, value, whose);
    const member = ([key, each]: [string, unknown]): [string, unknown] => {
      if (!isByCharacter) return [this.item(schema, field, key, whose), each];
      const character = this.holder(key);
      return [character, this.inValue(memberOf(schema, key), field, each, character)];
    };
    const members = new Map(Object.entries(value).map(member));
    if (members.size < Object.keys(value).length) throw malformed(`${field} names the same thing twice.`, field);
    return Object.fromEntries(members);
  }

  /** A skill, a trait, a pool or another item of the rules, if the field holds one. */
  private item(schema: Schema, field: string, typed: string, whose?: string): string {
    const { system } = this.ledger;
    const rules = this.ledger.rules(whose);
    const { catalogues } = system.rules;
    const own = schema['x-catalogue'];
    if (own) return idAmong(itemsIn(rules, [own]), typed, catalogues[own] ?? own);
    if (field === 'path') return inPath(system, rules, typed);
    if (field === 'pool') {
      const pools = Object.entries(system.pools(rules)).map(([id, { name }]) => ({ id, name }));
      return meantBy(typed, pools).length > 0 ? idAmong(pools, typed, field) : typed;
    }
    const choices = system.layout(rules).guide?.choices?.[field];
    if (!schema.pattern || (!choices && field !== 'skill') || choices?.others.includes(typed)) return typed;
    return idAmong(itemsIn(rules, choices?.catalogues ?? Object.keys(catalogues)), typed, field);
  }
}
