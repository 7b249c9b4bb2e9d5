import { styleText } from 'node:util';
import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import type { Phrase, Tone } from '../document.js';
import { terminalSafe } from './safe-text.js';

export interface Terminal {
  /** Without one nothing wraps, so that a sentence can be searched for. */
  readonly width?: number;
  readonly colour?: boolean;
}

export interface Line {
  readonly text: string;
  readonly tone?: Tone | 'title';
}

const STYLES = {
  title: 'bold',
  good: 'green',
  warning: 'yellow',
  alarm: 'red',
  muted: 'dim',
  struck: 'strikethrough',
} as const;
export const GAP = '  ';

export const painted = ({ text, tone }: Line, { colour }: Terminal): string =>
  colour && tone && text ? styleText(STYLES[tone], text, { validateStream: false }) : text;

function wrapped(unsafe: string, width: number, hard: boolean): string[] {
  const text = terminalSafe(unsafe);
  return width === Infinity || widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard }).split('\n');
}

/** Only if `hard` is a word broken, as a table needs. Elsewhere a hash or a command stays whole, to be copied. */
export const linesOf = (
  { text, tone, asides = [] }: Line & Pick<Phrase, 'asides'>,
  width = Infinity,
  hard = false,
): Line[] => [
  ...wrapped(text, width, hard).map((line) => ({ text: line, tone })),
  ...asides
    .flatMap((aside) => wrapped(aside, width - GAP.length, hard))
    .map((line): Line => ({ text: GAP + line, tone: 'muted' })),
];
