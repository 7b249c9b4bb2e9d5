// Parts a character's name from the label beside it, as in "PC: Ivo", "Ivo - bard" and "Ivo Journal".
import { phraseOf, says, saysPlainly } from '../cells/phrases.js';
import { BESIDE_NAMES, CALLINGS } from '../cells/vocabulary.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';

const LONGEST_NAME = 80;
const NUMBERING = /^(?:\d{1,2}[.)]|copy of) +(?=\p{L})/iu;
const LEVEL = /[ ,]+(?:lv|lvl|level)\.? ?\d+$/i;
const DASHED = /^(.+?)(?: [-–—|] |, )(.+)$/;
const FIRST_WORD = /^(\p{L}+)(?::? [-–—] |: ?| )(\p{L}{2}.*)$/u;
const LAST_WORD = /^(.+?)(?:['’]s)?(?: [-–—|]|:)? (\S+)$/;

/** A text's last word, and what stands before it. */
export function endOf(text: string): { head: string; tail: string } | undefined {
  const [, head, tail] = (text.length <= LONGEST_NAME && LAST_WORD.exec(text)) || [];
  return head && tail ? { head, tail } : undefined;
}

/** Whether another text has the same last word after another name. */
export function sharesEnd(text: string, others: readonly string[]): boolean {
  const own = endOf(text);
  return others.map(endOf).some((other) => own && other?.tail === own.tail && other.head !== own.head);
}

/** Whether words say what a character's amounts are. */
export function isLabel(reading: Reading, words: string): boolean {
  const phrase = phraseOf(reading, words);
  return BESIDE_NAMES.has(keyOf(words)) || (saysPlainly(phrase, 'source', 'outlay') && !says(phrase, 'nickname'));
}

function withoutOpening(reading: Reading, text: string, others: readonly string[]): string {
  const unnumbered = text.replace(NUMBERING, '');
  const [, first = '', rest = ''] = FIRST_WORD.exec(unnumbered) ?? [];
  const isCaption = /^(?:pc|char|character)$/i.test(first) && !phraseOf(reading, rest).isPlain;
  const isLabelled = isLabel(reading, first) && (others.includes(rest) || reading.names.knows(rest));
  return isCaption || isLabelled ? rest : unnumbered;
}

function withoutCalling(text: string): string {
  const unlevelled = text.replace(LEVEL, '');
  const [, name = '', rest = ''] = DASHED.exec(unlevelled) ?? [];
  return rest.split(/[ /]/).some((word) => CALLINGS.has(keyOf(word))) ? name : unlevelled;
}

/**
 * A last word may be a surname, as in "Jonny Quest", so it goes only if it is in lower case or the others show it up.
 * @param others the headers or the tabs beside it
 */
export function bareName(reading: Reading, text: string, others: readonly string[]): string {
  if (text.length > LONGEST_NAME || reading.names.knows(text)) return text;
  const name = withoutCalling(withoutOpening(reading, text, others));
  const end = endOf(name);
  if (!end || phraseOf(reading, end.head).isPlain) return name;
  const isRepeated = others.includes(end.head) || reading.names.knows(end.head) || sharesEnd(name, others);
  const isYear = /^(?:19|20)\d\d$/.test(end.tail);
  if (isYear) return isRepeated || others.some((other) => isOthersYear(other, end.head)) ? end.head : name;
  return isLabel(reading, end.tail) && (isRepeated || /^\p{Ll}/u.test(end.tail)) ? end.head : name;
}

/** "Wren 2025" beside "Ivo 2024". Years after one and the same name may be a campaign's. */
const isOthersYear = (text: string, name: string): boolean => / \d{4}$/.test(text) && endOf(text)?.head !== name;

/** Whether a header is a name and a word of unknown meaning: "Ivo Wounds" beside "Ivo", or beside "Ivo Luck" and "Wren Wounds". */
export function hasUnknownLabel(text: string, others: readonly string[]): boolean {
  const head = endOf(text)?.head;
  const sharesHead = (other: string): boolean => other !== text && endOf(other)?.head === head;
  return head !== undefined && sharesEnd(text, others) && (others.includes(head) || others.some(sharesHead));
}
