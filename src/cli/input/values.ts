// Turns what is typed into the value that a schema describes. Whether the value is allowed is the ledger's to say.
import { dayOf, type Calendar } from '../../common/calendar.js';
import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { isRecord, memberOf, type Schema } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';

export interface Reading {
  /** What an error calls the value: `--abilities str`. */
  readonly label: string;
  readonly calendar?: Calendar;
}

const NUMBER = /^[+-]?(\d+(\.\d+)?|\.\d+)$/;
const RANGE = /^(\d+)-(\d+)$/;
const PAIR = /^\s*([\w.-]+)=(.*)$/s;
/** Only a comma that comes before `name=` ends a pair, so a value may hold commas of its own. */
const BETWEEN_PAIRS = /,(?=\s*[\w.-]+=)/;
/** A key of the rules' catalogues may be a name, with spaces. */
const [NAMED_PAIR, BETWEEN_NAMED_PAIRS] = [/^\s*([^=]+)=(.*)$/s, /,(?=[^,=]+=)/];

export const isNumeric = (schema?: Schema): boolean => schema?.type === 'integer' || schema?.type === 'number';

export function numberFrom(text: string, label: string): number {
  if (NUMBER.test(text.trim())) return Number(text);
  throw malformed(`${label} must be a number in plain digits, not "${text}".`);
}

function dayFrom(text: string, { label, calendar }: Reading): number {
  if (NUMBER.test(text.trim())) return Number(text);
  if (!calendar) throw malformed(`${label} must be a day's number, not "${text}": the campaign has no calendar.`);
  const day = dayOf(calendar, text);
  if (day === undefined)
    throw malformed(`${label} must be a day's number or a date such as ${calendar.start}, and "${text}" is neither.`);
  if (day < 0) throw malformed(`${label}: ${text} is before the campaign's first day, ${calendar.start}.`);
  return day;
}

function guessed(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return NUMBER.test(text) ? Number(text) : text;
}

function entriesIn(range: string, label: string): number[] {
  const [from, to] = range.split('-').map(Number) as [number, number];
  if (from <= to && to - from < LIMITS.entriesPerRequest)
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  throw malformed(`${label}: ${range} must run upwards, over at most ${figure(LIMITS.entriesPerRequest)} entries.`);
}

/** An object's commas are its own, and so are those of "Rope, 50 feet" and "1,000 nails". */
function itemsIn(text: string, { type, maxLength, pattern }: Schema = {}): string[] {
  if (type === 'object') return [text];
  return text.split(maxLength && !pattern ? /,(?![\s\d])/ : ',').map((item) => item.trim());
}

async function listFrom(items: Schema | undefined, text: string, reading: Reading): Promise<unknown[]> {
  if (text === '') return [];
  const list: unknown[][] = [];
  for (const item of itemsIn(text, items)) {
    const isRange = items?.['x-names'] === 'entry' && RANGE.test(item);
    list.push(isRange ? entriesIn(item, reading.label) : [await valueFrom(items, item, reading)]);
  }
  return list.flat();
}

/** Two values for one field: lists and objects add up, and anything else would lose one of the two. */
export function joined(first: unknown, second: unknown, label: string): unknown {
  if (first === undefined) return second;
  if (Array.isArray(first) && Array.isArray(second)) return first.concat(second);
  if (!isRecord(first) || !isRecord(second)) throw malformed(`${label} is given twice.`);
  const members = new Map(Object.entries(first));
  for (const [key, value] of Object.entries(second))
    members.set(key, joined(members.get(key), value, `${label} ${key}`));
  return Object.fromEntries(members);
}

/** `skills.oration.bxp` and `250` give `{ skills: { oration: { bxp: 250 } } }`. */
export async function placed(
  schema: Schema | undefined,
  path: string,
  text: string,
  reading: Reading,
): Promise<object> {
  const keys = path.split('.');
  const label = `${reading.label} ${path}`.trim();
  const value = text === 'null' ? null : await valueFrom(keys.reduce(memberOf, schema), text, { ...reading, label });
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value) as object;
}

async function objectFrom(schema: Schema, text: string, reading: Reading): Promise<unknown> {
  let object: unknown;
  const [pattern, between] =
    (schema['x-catalogue'] ?? schema['x-names']) ? [NAMED_PAIR, BETWEEN_NAMED_PAIRS] : [PAIR, BETWEEN_PAIRS];
  for (const pair of text.split(between)) {
    const [, path, value = ''] = pattern.exec(pair) ?? [];
    if (!path) throw malformed(`${reading.label} must be pairs such as name=value,name=value, not "${text}".`);
    object = joined(object, await placed(schema, path, value.trim(), reading), reading.label);
  }
  return object;
}

export async function valueFrom(schema: Schema | undefined, text: string, reading: Reading): Promise<unknown> {
  if (schema?.['x-names'] === 'day') return dayFrom(text, reading);
  if (isNumeric(schema)) return numberFrom(text, reading.label);
  if (schema?.type === 'string') return text;
  // The flag of a list of objects may give just one.
  if (schema?.items?.type === 'object' && /^\s*\{/.test(text)) return listFrom(schema.items, text, reading);
  if (/^\s*[[{]/.test(text)) return (await import('./yaml.js')).fromYaml(text, reading.label);
  if (schema?.type !== 'array' && schema?.type !== 'object') return guessed(text);
  if (text.startsWith('@')) return (await import('./yaml.js')).readYaml(text.slice(1));
  return schema.type === 'array' ? listFrom(schema.items, text, reading) : objectFrom(schema, text, reading);
}
