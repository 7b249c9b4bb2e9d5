const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 6 });
const ABBREVIATIONS: Readonly<Record<string, string>> = { hp: 'HP', tp: 'TP', gm: 'GM' };

export const figure = (value: number): string => NUMBERS.format(value || 0).replace('-', '−');

export const signed = (value: number): string => (value < 0 ? figure(value) : `+${figure(value)}`);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** "100 xp, 20 gp and 7 days". */
export const listed = (parts: readonly string[]): string => new Intl.ListFormat('en-GB').format(parts);

/** "Ada, Bo and 3 more". */
export const someOf = (names: readonly string[], most: number): string =>
  listed(names.length > most ? [...names.slice(0, most), `${figure(names.length - most)} more`] : names);

export const capitalised = (words: string): string =>
  /^b?xp\b/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1);

/** "allocate-xp" and "mentorRating" as people write them. */
export const humanised = (key: string): string =>
  capitalised(
    key
      .replace(/(?<=[a-z\d])(?=[A-Z])|-/g, ' ')
      .toLowerCase()
      .replace(/\b(hp|tp|gm)\b/g, (word) => ABBREVIATIONS[word]!),
  );

/** A command as a menu names it. */
export const titleOf = (type: string): string => (type === 'assert-balance' ? 'Check against paper' : humanised(type));

/** "elodie" finds "Élodie". */
export const folded = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const matches = (words: string, search: string): boolean =>
  folded(search)
    .split(/\s+/)
    .every((word) => folded(words).includes(word));

export const hyphenated = (words: string): string => folded(words).replace(/[^a-z0-9]+/g, '-');

/** An id for a name, unlike any that is taken. A name in another script gets the `fallback`. */
export function idFor(name: string, taken: readonly string[], fallback: string): string {
  const stem = hyphenated(name).slice(0, 48).replace(/^-|-$/g, '') || fallback;
  let id = stem;
  for (let count = 2; taken.includes(id); count++) id = `${stem}-${count}`;
  return id;
}

export function spelled(value: unknown, withSign = false): string {
  if (typeof value === 'number') return withSign ? signed(value) : figure(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((item) => spelled(item)).join(', ');
  if (typeof value === 'string') return value;
  if (value == null) return 'none';
  return Object.values(value)
    .map((item) => spelled(item))
    .join(' ');
}

export const realDate = (iso: string): string =>
  new Date(iso.length === 10 ? `${iso}T12:00` : iso).toLocaleDateString('en-GB', { dateStyle: 'medium' });

export const dayRange = (from: number, to: number): string =>
  from === to ? `Day ${figure(from)}` : `Days ${figure(from)}–${figure(to)}`;
