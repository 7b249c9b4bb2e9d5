// Who a cell in a column of characters names: one, several, or all.
import { looksLikeName, phraseOf, says, saysPlainly } from '../cells/phrases.js';
import { quoted, type Spot } from '../errors.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { isLabel } from './bare-names.js';
import { ask, mappedWord } from './mapping.js';
import type { Line } from './table.js';

const BETWEEN = /\s*(?:[,;/+&|\n]|\s(?:and|und|et)\s)\s*(?:(?:and|&)\s+)?/i;
const EXCEPT = /^(.+?)[ ,(]+(?:but|except(?: for)?|bar|minus|without|not) (.+?)\)?$/i;
const JOINT = /^[-–—] |(?::| [-–—]| for| to)$/g;
const REMARK = / *\([^()]*\)$/;

type Named = Pick<Line, 'names' | 'isForAll' | 'besideName'>;

/** A name is of at most this many words. */
const MOST_WORDS = 4;

const partsOf = (text: string): string[] => text.replace(REMARK, '').split(BETWEEN).filter(Boolean);

/** The characters that a file is seen to have. */
export class Roster {
  private readonly keys = new Set<string>();
  private readonly alone = new Set<string>();
  /** The names that some words stand beside. */
  private namesByLabel?: Map<string, Set<string>>;
  private readonly inLists = new Map<string, string>();
  private readonly read = new Map<string, Named>();

  constructor(private readonly reading: Reading) {}

  /** A name that stands alone is a character's, and so is one that is in two different lists. */
  meet(text: string): void {
    const phrase = phraseOf(this.reading, text);
    if (
      says(phrase, 'total') ||
      saysPlainly(phrase, 'everyone', 'balance', 'pool', 'spend', 'derived') ||
      EXCEPT.test(text)
    )
      return;
    const parts = partsOf(text);
    if (parts.length === 1) {
      this.keys.add(keyOf(text));
      this.alone.add(text);
    }
    for (const key of parts.length > 1 ? parts.filter(looksLikeName).map(keyOf) : []) {
      if ((this.inLists.get(key) ?? text) !== text || parts.length > 2) this.keys.add(key);
      this.inLists.set(key, text);
    }
  }

  has(name: string): boolean {
    return name !== '' && (this.keys.has(keyOf(name)) || this.reading.names.knows(name));
  }

  namesIn(text: string, spot: Spot): Named {
    if (!this.read.has(text))
      this.read.set(text, this.reading.names.knows(text) ? { names: [text] } : this.parsed(text, spot));
    return this.read.get(text)!;
  }

  private parsed(text: string, spot: Spot): Named {
    const { reading } = this;
    const told = mappedWord(reading, spot, text);
    if (told)
      return told === 'all'
        ? { names: [], isForAll: true }
        : { names: told === 'several' ? partsOf(text) : [told === 'one' ? text : told] };
    const [, all = text.replace(REMARK, ''), except] = EXCEPT.exec(text) ?? [];
    if (saysPlainly(phraseOf(reading, all), 'everyone') || /^(?:both|each|\*)$/i.test(all))
      return { names: except ? partsOf(except) : [], isForAll: true };
    const parts = partsOf(text);
    if (parts.length < 2) return this.unlisted(text, parts[0] ?? '', spot);
    const known = parts.filter((part) => this.has(part));
    const areNames = parts.every((part) => this.has(part) || looksLikeName(part));
    if (areNames && (known.length > 0 || this.keys.size === 0)) return { names: parts };
    if (areNames || known.length > 0) {
      const answers = [
        { value: 'several', label: 'Several characters' },
        { value: 'one', label: 'One character' },
      ];
      ask(reading, spot, `Is ${quoted(text)} one character or several?`, `${spot.column}:${text}`, answers);
    }
    return { names: [text] };
  }

  /** @param bare the text without a remark in brackets */
  private unlisted(text: string, bare: string, spot: Spot): Named {
    const words = text.split(' ');
    if (words.length > 1 && words.every((word) => this.has(word))) return { names: words };
    if (bare !== text && this.has(bare)) return { names: [bare] };
    const longer = this.besideKnownName(text);
    if (!longer) return { names: [text] };
    const { name, rest } = longer;
    const isGain = isLabel(this.reading, rest) && !says(phraseOf(this.reading, rest), 'outlay');
    if (isGain || this.isBesideSeveral(rest)) return { names: [name], besideName: rest };
    ask(this.reading, spot, `Is ${quoted(text)} the same character as ${quoted(name)}?`, `${spot.column}:${text}`, [
      { value: name, label: `The same as ${name}` },
      { value: 'one', label: 'Another character' },
    ]);
    return { names: [text] };
  }

  /** "Ivo" and "bonus" of "Ivo - bonus" or "bonus for Ivo". Words for amounts, as in "Ivo to date", are read with the row's label. */
  private besideKnownName(text: string): { name: string; rest: string } | undefined {
    const phrase = phraseOf(this.reading, text);
    if (says(phrase, 'total', 'balance') || (phrase.name !== text && this.has(phrase.name))) return undefined;
    const words = text.split(' ');
    const joined = (from: number, to?: number): string => words.slice(from, to).join(' ').replace(JOINT, '');
    const counts = words.slice(1, MOST_WORDS + 1).map((_, at) => at + 1);
    return [
      ...counts.map((count) => ({ name: joined(0, count), rest: joined(count) })),
      ...counts.map((count) => ({ name: joined(-count), rest: joined(0, -count) })),
    ].find(({ name }) => this.has(name) && !phraseOf(this.reading, name).isPlain);
  }

  /** Words beside two characters' names do not make a third and a fourth character. */
  private isBesideSeveral(rest: string): boolean {
    if (!this.namesByLabel) {
      this.namesByLabel = new Map();
      for (const { name, rest: words } of [...this.alone].flatMap((text) => this.besideKnownName(text) ?? []))
        this.namesByLabel.set(words, (this.namesByLabel.get(words) ?? new Set<string>()).add(keyOf(name)));
    }
    return (this.namesByLabel.get(rest)?.size ?? 0) > 1;
  }
}
