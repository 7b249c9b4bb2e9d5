import didYouMean from 'didyoumean2';

export interface Unit {
  /** Follows an amount: "xp", "slots". */
  readonly unit: string;
  /** Follows an amount of 1, where that differs: "slot". */
  readonly one?: string;
}

/** 1250.5 gives "1,250.5". `Intl` would do, but loading it takes longer than reading a sheet. */
export function figure(amount: number): string {
  let text = String(amount);
  const [first, point] = [amount < 0 ? 1 : 0, text.indexOf('.')];
  for (let at = (point < 0 ? text.length : point) - 3; at > first; at -= 3)
    text = `${text.slice(0, at)},${text.slice(at)}`;
  return text;
}

export const signed = (amount: number): string => (amount < 0 ? figure(amount) : `+${figure(amount)}`);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** "1 slot", "4 slots", "+1 slot". */
export const inUnit = (amount: number, { unit, one = unit }: Unit, written = figure): string =>
  `${written(amount)} ${Math.abs(amount) === 1 ? one : unit}`;

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** "a, b and c". */
export const listed = (items: readonly string[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

export function nearestTo(typed: string, ids: Iterable<string>): string | undefined {
  const known = [...ids];
  const start = typed.slice(0, 100).toLowerCase();
  return didYouMean(start, known) ?? known.find((id) => start.length > 2 && id.includes(start));
}

/** A sentence to add to an error, with its leading space, or nothing if no id is close. */
export function suggestion(typed: string, ids: Iterable<string>): string {
  const closest = nearestTo(typed, ids);
  return closest ? ` Did you mean "${closest}"?` : '';
}

export const noSuch = (noun: string, id: string, ids: Iterable<string>): string =>
  `There is no ${noun} "${id.slice(0, 100)}".${suggestion(id, ids)}`;
