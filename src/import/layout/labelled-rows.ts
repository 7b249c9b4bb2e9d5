// Rows that a label marks out though it has no word for a total: beside a name, in place of one, or over a list.
import { looksLikeName, phraseOf, says, saysPlainly, type Phrase } from '../cells/phrases.js';
import { textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import type { Signs } from './labels.js';
import { columnFor, filledOf, type Line, type Table } from './table.js';

/** A list of closing balances has at most this many rows. */
const LONGEST_LIST = 20;

export type Verdict = Line['role'] | 'unclear';

export interface Evidence {
  /** It grows with each different figure that is the sum of two amounts or more, and with their number. */
  readonly proof: number;
  /** The share of the row's figures that are sums, of one amount too. */
  readonly share: number;
  /** A figure is too large for an event, and of the size of a sum. */
  readonly isLarge: boolean;
}

const isSum = ({ share, proof }: Evidence): boolean => share === 1 && proof > 0;

/** What a row's first cell says. */
export const titleOf = (reading: Reading, { row }: Line): Phrase => phraseOf(reading, textIn(row, filledOf(row)[0]));

/** Whether a row has "That night" or "Session 2" where others have a name. "Player 2" is a name. */
export function hasWordsForName(reading: Reading, { names: [name, other], isForAll }: Line): boolean {
  if (!name?.includes(' ') || other || isForAll || reading.names.knows(name) || looksLikeName(name)) return false;
  const phrase = phraseOf(reading, name);
  return phrase.isPlain && !says(phrase, 'character', 'player');
}

export class LabelledRows {
  /** The last total that stands under events. */
  private lastTotal?: Line;
  private heading?: { at: number; title: Phrase };
  private hasEvents = false;
  private rowsSinceTotal = 0;
  private hasSubtotals = false;

  constructor(
    private readonly reading: Reading,
    private readonly table: Table,
    private readonly signs: readonly Signs[],
    private readonly evidence: (at: number, upTo?: number) => Evidence,
  ) {}

  /** Each row is told here once it has its role. */
  settle(at: number, line: Line): void {
    if (line.role === 'total' && this.hasEvents) {
      this.hasSubtotals ||= this.lastTotal !== undefined && this.rowsSinceTotal > 0;
      [this.lastTotal, this.rowsSinceTotal] = [line, 0];
    }
    if (line.role === 'heading' && this.hasEvents) this.heading = { at, title: titleOf(this.reading, line) };
    if (line.role === 'event' || line.role === 'heading') this.rowsSinceTotal++;
    this.hasEvents ||= line.role === 'event' && line.figures.length > 0;
  }

  /** Nothing, if no label marks the row out. */
  verdictOn(at: number): Verdict | undefined {
    return this.ofNameWithLabel(at) ?? this.ofWordsForName(at) ?? this.ofClosingList(at) ?? this.ofNextPeriod(at);
  }

  /** Under the only total of a table whose rows go by title, a row may be a goal or a level. */
  mayBeFooter(at: number): boolean {
    const { lastTotal } = this;
    if (!lastTotal || this.hasSubtotals || this.rowsSinceTotal > 0 || columnFor(this.table, 'character')) return false;
    const title = titleOf(this.reading, lastTotal);
    const isOfPart = says(title, 'period', 'number') || /^sub/i.test(title.text);
    const isSummedBelow = this.signs.slice(at + 1).some(({ wording }) => wording === 'total');
    return !isOfPart && !isSummedBelow;
  }

  /** "Ivo bonus" is an event. With other words, the row is Ivo's total if it is the sum of his rows. */
  private ofNameWithLabel(at: number): Verdict | undefined {
    const { besideName } = this.table.lines[at]!;
    if (!besideName || says(phraseOf(this.reading, besideName), 'source')) return undefined;
    const evidence = this.evidence(at);
    if (isSum(evidence)) return 'total';
    if (this.signs[at]!.isPlaced) return 'event';
    if (this.lastTotal?.besideName === besideName) return 'total';
    return evidence.share > 0 || evidence.isLarge ? 'unclear' : 'event';
  }

  private ofWordsForName(at: number): Verdict | undefined {
    const line = this.table.lines[at]!;
    if (!hasWordsForName(this.reading, line)) return undefined;
    const evidence = this.evidence(at);
    const isOfTime = says(phraseOf(this.reading, line.names[0]!), 'session', 'period');
    if (isSum(evidence) || (isOfTime && evidence.share === 1)) return 'total';
    return isOfTime ? 'unclear' : undefined;
  }

  /** "Act II" over a sum, where "Act I" was a total. */
  private ofNextPeriod(at: number): Verdict | undefined {
    if (!this.lastTotal || this.signs[at]!.isPlaced) return undefined;
    const arePeriods = [this.lastTotal, this.table.lines[at]!].every((line) =>
      says(titleOf(this.reading, line), 'period'),
    );
    return arePeriods && isSum(this.evidence(at)) ? 'total' : undefined;
  }

  /** A last heading, over one row for each character that gives their sum. */
  private ofClosingList(at: number): Verdict | undefined {
    const { heading, table } = this;
    if (!heading || this.signs[at]!.isPlaced || !columnFor(table, 'character')) return undefined;
    const first = heading.at + 1;
    if (table.lines.length - first > LONGEST_LIST) return undefined;
    const list = table.lines.slice(first);
    if (new Set(list.map(({ names }) => names.join())).size < list.length) return undefined;
    const isSaid = saysPlainly(heading.title, 'summary', 'total', 'balance');
    if (isSaid || (at > first && list[0]!.role === 'total')) return 'total';
    if (at > first || says(heading.title, 'session', 'period', 'number')) return undefined;
    // Equal awards add up to the next one by chance too often.
    const sums = list.filter((_, offset) => isSum(this.evidence(first + offset, first)));
    const areSums = sums.length === list.length && new Set(sums.map(({ figures }) => figures[0]!.exact)).size > 1;
    return areSums ? 'total' : undefined;
  }
}
