// The server names a field by its path, and a person knows it by its label.
import type { Schema } from '../api/types.js';
import { membersIn, nameIn } from '../values.js';
import { humanised } from '../words.js';
import { memberOf, wordingOf } from './schema.js';

/** The label of the field at a path, if the form has one there. */
export type Labels = (path: string) => string | undefined;

/** "Strength" for `abilities.str`, and "Runes: bxp" for `skills.runes.bxp`. */
export const labelsIn =
  (root: Schema, whole: unknown): Labels =>
  (path) => {
    const owners: string[] = [];
    let [schema, value, label] = [root, whole, ''];
    for (const key of path.split('.')) {
      const field = Object.hasOwn(schema.properties ?? {}, key) ? schema.properties![key] : undefined;
      const inner = field ?? schema.items ?? memberOf(schema);
      if (!inner) return undefined;
      value = membersIn(value)[key];
      if (!field) owners.push(schema.items ? `${label || 'item'} ${Number(key) + 1}` : nameIn(value, humanised(key)));
      label = field ? wordingOf(key, field).label : '';
      schema = inner;
    }
    return [...owners, label].filter(Boolean).join(': ');
  };

const WORD = /(?<![\w"'.-])[a-z][\w-]*(?:\.[\w-]+)*(?![\w"'-])/g;

/** A plain word such as "gold" names a field only where it is the subject of a complaint. */
export const withLabels = (message: string, labels: Labels): string =>
  message.replace(WORD, (word, at: number) => {
    const isSubject =
      /(^|[.:] )$/.test(message.slice(0, at)) &&
      /^ (must|is|needs|names|gives)\b/.test(message.slice(at + word.length));
    return ((isSubject || /[.A-Z]/.test(word)) && labels(word)) || word;
  });

export const isWithin = (inner: string | undefined, path: string): boolean => `${inner}.`.startsWith(`${path}.`);
