import anyAscii from 'any-ascii';
import { LIMITS } from '../common/limits.js';

/** One way to write the same visible text. */
export const tidied = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** What is left of a name when case, spacing, punctuation and Latin accents do not count. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}\p{So}]/gu, '');

/** "Mère Élodie" gives `mere-elodie`. */
export const idFrom = (name: string): string =>
  anyAscii(name)
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean)
    .join('-')
    .slice(0, LIMITS.idLength - '-999'.length)
    .replace(/-$/, '');
