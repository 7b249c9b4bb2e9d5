// Chats differ in their markup and in how it is escaped, so this uses none, and leaves none in what people wrote.
import type { Document } from '../document.js';
import { terminalSafe } from './safe-text.js';

/** Discord's limit, in UTF-16 units, of which no character has less than one. */
const LONGEST_MESSAGE = 2_000;
const LONGEST_LINE = 280;

const LOOKALIKES: Readonly<Record<string, string>> = {
  '*': '∗',
  _: 'ˍ',
  '~': '∼',
  '`': 'ˋ',
  '|': '∣',
  '\\': '∖',
  '<': '‹',
  '>': '›',
  '[': '［',
  ']': '］',
};

/** A space of no width breaks up a mention, a channel, an emoji's name, a link and an HTML entity. */
const inert = (text: string): string =>
  terminalSafe(text)
    .replace(/[*_~`|\\<>[\]]/g, (mark) => LOOKALIKES[mark]!)
    .replace(/[@#:&](?=\S)/g, '$&\u200b');

const clipped = (line: string): string =>
  line.length <= LONGEST_LINE ? line : `${line.slice(0, LONGEST_LINE - 1).replace(/\p{Cs}$/u, '')}…`;

export function renderChat({ title, highlights, footer }: Document): string[] {
  const lines = highlights?.() ?? [];
  const ending = (left: number): string => `${left > 0 ? `… and ${left} more\n` : ''}${footer}\n`;
  let message = `${clipped(inert(title))}\n`;
  let left = lines.length;
  for (const line of lines) {
    const longer = `${message}• ${clipped(inert(line))}\n`;
    if (longer.length + ending(left - 1).length > LONGEST_MESSAGE) break;
    [message, left] = [longer, left - 1];
  }
  return [message + ending(left)];
}
