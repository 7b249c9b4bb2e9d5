import { readFile } from 'node:fs/promises';
import { nearestTo } from '../common/words.js';
import { CATALOGUE, type Template } from './catalogue.js';

/** This file and the bundle's chunks are both two folders below the package's root. */
const FOLDER = new URL('../../templates/', import.meta.url);

export const templates: readonly Template[] = CATALOGUE.map(({ aliases, ...template }) => ({
  ...template,
  system: 'custom',
}));

/** "D&D 5e", "d&d-5" and "D&D5E" are one name. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .replace(/(?<=\d)(e|th|thed|thedition)$/, '');

const IDS_BY_KEY: ReadonlyMap<string, string> = new Map(
  CATALOGUE.flatMap(({ id, name, aliases = [] }) =>
    [id, id.replace(/-\d+e$/, ''), name, ...aliases].map((called) => [keyOf(called), id] as const),
  ),
);

/** By its id, or by what people call the game. */
export const templateCalled = (typed: string): Template | undefined =>
  templates.find(({ id }) => id === IDS_BY_KEY.get(keyOf(typed)));

export function noSuchTemplate(typed: string): string {
  const [key, keys] = [keyOf(typed), [...IDS_BY_KEY.keys()]];
  const nearest = nearestTo(key, keys) ?? keys.find((known) => key.startsWith(known));
  const hint = nearest ? ` Did you mean "${IDS_BY_KEY.get(nearest)}"?` : '';
  const ids = templates.map(({ id }) => id);
  return `There is no template "${typed.slice(0, 100)}".${hint} The templates are ${ids.join(', ')}.`;
}

/** A merge patch on its system's default rules. */
export async function rulesOf({ id }: Template): Promise<object> {
  const { parse } = await import('yaml');
  return parse(await readFile(new URL(`${id}.yaml`, FOLDER), 'utf8'), { merge: true }) as object;
}
