import type { Api } from '../../api/types.js';
import type { Options } from './sending.js';

export type Fault = Api['ImportError'];

/** What the GM has said about a file so far. */
export interface Answers {
  readonly options: Options;
  /** A value of `map` joins the others, or with no meaning withdraws one, and any other value replaces the option's. */
  readonly give: (option: string, value: string | number | boolean | undefined) => void;
}

const keyIn = (pair: string): string => pair.slice(0, pair.lastIndexOf('='));

export function withAnswer(options: Options, option: string, value: unknown): Options {
  if (option !== 'map') return { ...options, [option]: value };
  const pair = String(value);
  const others = (options.map ?? []).filter((each) => keyIn(each) !== keyIn(pair));
  return { ...options, map: pair.endsWith('=') ? others : [...others, pair] };
}

export const meaningGiven = ({ map = [] }: Options, key: string): string | undefined =>
  map.find((pair) => keyIn(pair) === key)?.slice(key.length + 1);

/** A last sentence may name an option of the command line, for which this page has a control. */
export const withoutFlags = (cause: string): string =>
  cause.replace(/(?<=[.?] )[A-Z](?:(?![.?] ).)* --[a-z].*$/s, '').trim();
