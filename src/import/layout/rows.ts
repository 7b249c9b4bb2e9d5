// Tells a table's events from its totals: by arithmetic and place, which words only support.
import { looksLikeName, partIn, phraseOf, says, saysPlainly } from '../cells/phrases.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { Breaks, footingsOf } from './footings.js';
import { hasWordsForName, LabelledRows, titleOf, type Evidence, type Verdict } from './labelled-rows.js';
import type { Signs } from './labels.js';
import { agrees, Sums, type Range } from './sums.js';
import { columnFor, type Figure, type Line, type Owners, type Table } from './table.js';

/** In a table with no dates or sessions, only the first row and these last ones can be totals with no word for it. */
const FOOT = 4;
const LONG = 2_000;
const NEAR = 100;

export const byName: Owners = ({ names }, { column }) => (column.of ? [column.of] : names).map(keyOf);

const counts = ({ column }: Figure): boolean => column.role !== 'total' && column.role !== 'opening';

export class RowJudge {
  private readonly above = new Sums();
  private plain?: Sums;
  private readonly breaks = new Breaks();
  private readonly labelled: LabelledRows;
  private readonly isDated: boolean;
  /** Rows leave out the date of the row above. */
  private isWrittenOnce: boolean;
  private readonly head: number;
  private readonly foot: number;
  private readonly lastRowOf = new Map<string, number>();
  private readonly rowsOf = new Map<string, number>();
  private entered = 0;
  private hasEvents = false;

  constructor(
    private readonly reading: Reading,
    private readonly table: Table,
    private readonly signs: readonly Signs[],
  ) {
    const { lines } = table;
    const isOrdinary = (at: number): boolean =>
      signs[at]!.isPlaced && !signs[at]!.isInKey && signs[at]!.wording !== 'total';
    this.labelled = new LabelledRows(reading, table, signs, (at, upTo) => this.evidence(at, upTo));
    this.isDated = signs.some(({ isPlaced }) => isPlaced);
    this.head = this.isDated ? lines.findIndex((_, at) => isOrdinary(at)) : 1;
    this.foot = this.isDated ? lines.findLastIndex((_, at) => isOrdinary(at)) + 1 : Math.max(1, lines.length - FOOT);
    const isBlank = ({ isPlaced, isMisplaced, wording }: Signs, at: number): boolean =>
      !isPlaced &&
      !isMisplaced &&
      !wording &&
      lines[at]!.figures.length > 0 &&
      (lines[at]!.names.length > 0 || !columnFor(table, 'character'));
    this.isWrittenOnce = signs.some((each, at) => at > this.head && at < this.foot && isBlank(each, at));
    for (const [at, { names }] of lines.entries()) {
      const key = names.map(keyOf).join();
      if (!signs[at]!.wording) this.lastRowOf.set(key, at);
      this.rowsOf.set(key, (this.rowsOf.get(key) ?? 0) + 1);
    }
  }

  /** Rows are judged from the top, and each is told here once it has its role. */
  settle(at: number, line: Line): void {
    if (line.role === 'total' || line.role === 'heading') this.breaks.add(at, line);
    this.labelled.settle(at, line);
    const { isPlaced, isMisplaced } = this.signs[at]!;
    this.isWrittenOnce ||=
      this.isDated && this.hasEvents && line.role === 'event' && line.figures.length > 0 && !isPlaced && !isMisplaced;
    this.hasEvents ||= line.role === 'event' && line.figures.length > 0;
  }

  verdictOn(at: number): Verdict {
    const line = this.table.lines[at]!;
    const { wording, isInKey, isPlaced } = this.signs[at]!;
    if (!line.figures.some(counts))
      return wording === 'total' ||
        (wording === undefined &&
          !isPlaced &&
          this.isDated &&
          this.hasEvents &&
          at >= this.foot &&
          line.figures.length > 0)
        ? 'total'
        : wording === 'opening'
          ? 'opening'
          : 'event';
    // "Out of Balance" may be an adventure.
    if (wording === 'total' && !isInKey && !says(line.label!, 'total') && (isPlaced || !this.isDated)) {
      const { share, isLarge } = this.evidence(at);
      if (share === 0 && !isLarge && line.label!.text.includes(' ') && !says(line.label!, 'pool')) return 'event';
    }
    if (wording === 'total')
      return isInKey || this.hasEvents || (this.isDated && !isPlaced) || this.evidence(at).proof > 0
        ? 'total'
        : 'event';
    if (wording === 'opening') return this.ofOpening(at);
    if (wording === 'gain' || wording === 'spend') return this.ofPart(at);
    const byLabel = wording ? undefined : this.labelled.verdictOn(at);
    const verdict = byLabel ?? this.byPlaceAndSums(at);
    const mayBeFooter = !this.isDated && at >= this.foot && this.labelled.mayBeFooter(at);
    return verdict === 'event' && mayBeFooter ? 'unclear' : verdict;
  }

  private byPlaceAndSums(at: number): Verdict {
    const { wording, isPlaced } = this.signs[at]!;
    const isAtEdge = at < this.head || at >= this.foot;
    if (wording !== 'hint' && this.isDated && isPlaced) return 'event';
    if (wording !== 'hint' && !this.isDated && !isAtEdge) return this.ofMiddle(at);
    return !wording && this.isLikeItsNeighbours(at) ? 'event' : this.ofUnworded(at);
  }

  /** Among rows that go by title, "Act I" over the sums of the rows before it is their subtotal. */
  private ofMiddle(at: number): Verdict {
    const { lines } = this.table;
    const title = titleOf(this.reading, lines[at]!);
    if (lines.length >= LONG || columnFor(this.table, 'character') || !/\p{L}/u.test(title.text)) return 'event';
    const { proof, share } = this.evidence(at);
    if (share < 1 || proof < 3) return 'event';
    return proof > 3 || says(title, 'period') ? 'total' : 'unclear';
  }

  /** In a long table with no dates, an amount no larger than others near it is no sum, and no sums need be made. */
  private isLikeItsNeighbours(at: number): boolean {
    const { lines } = this.table;
    if (this.isDated || lines.length < LONG) return false;
    const near = lines.slice(Math.max(0, at - NEAR), at + NEAR).filter((line) => line !== lines[at]);
    const largest =
      near.flatMap(({ figures }) => figures.filter(counts).map(({ exact }) => Math.abs(exact))).sort((a, b) => b - a)[
        FOOT
      ] ?? 0;
    const isNamedNear = near.some(({ names }) => names.join() === lines[at]!.names.join());
    return isNamedNear && lines[at]!.figures.filter(counts).every(({ exact }) => Math.abs(exact) <= 2 * largest);
  }

  /** An opening balance after a character's other rows only says what they add up to. */
  private ofOpening(at: number): Verdict {
    const line = this.table.lines[at]!;
    const { isPlaced, isInKey } = this.signs[at]!;
    this.catchUp(at);
    const follows = line.figures.some((figure) =>
      byName(line, figure).some((who) => this.above.of({ pool: figure.pool, who }).count > 0),
    );
    const { share } = this.evidence(at);
    const isLast = this.isDated && at >= this.foot && (this.lastRowOf.get(line.names.map(keyOf).join()) ?? 0) < at;
    if (!follows || (isLast && share < 1 && !/carr/i.test(line.label!.text))) return 'opening';
    return share > 0 || (this.isDated && !isPlaced) || isInKey || /carr|forward/i.test(line.label!.text)
      ? 'total'
      : 'event';
  }

  /** "Spent" under rows that hold no spends is the only record of them, and so is "Earned" under no rows. */
  private ofPart(at: number): Verdict {
    const line = this.table.lines[at]!;
    const part = partIn(line.label!);
    this.catchUp(at);
    const isListed = line.figures.some(({ pool }) => this.above.of({ pool, part }).count > 0);
    const isRepeated = this.signs.some(
      ({ label }, index) =>
        index !== at && label?.text === line.label!.text && this.table.lines[index]!.names.join() === line.names.join(),
    );
    const { proof, share } = this.evidence(at);
    if (at < this.head && share === 1) return 'total';
    return isListed && (isRepeated || at < this.foot ? share === 1 && proof > 0 : true) ? 'total' : 'event';
  }

  private ofUnworded(at: number): Verdict {
    const { lines, columns } = this.table;
    const line = lines[at]!;
    const { isPlaced, isMisplaced, wording, label } = this.signs[at]!;
    const { proof, share, isLarge } = this.evidence(at);
    const isAfterTotal = lines[at - 1]?.role === 'total' && at > this.foot && !isPlaced;
    const isLast =
      at >= this.foot &&
      (this.isDated ||
        lines
          .slice(at + 1)
          .every((_, next) => this.signs[at + 1 + next]!.wording || this.evidence(at + 1 + next, at).share > 0));
    const isAtEdge = isLast || at < this.head;
    const who = columnFor(this.table, 'character');
    const [name = ''] = line.names;
    const isStranger =
      who !== undefined &&
      line.names.length === 1 &&
      this.rowsOf.get(keyOf(name)) === 1 &&
      !this.reading.names.knows(name) &&
      line.row.cells[who.index] !== '';
    const isBare =
      columns.every(
        ({ index, role }) => !line.row.cells[index] || ['amount', 'total', 'unknown', 'tick'].includes(role),
      ) && !(columnFor(this.table, 'tick') && line.names.length > 0);
    const lacksWords =
      isBare &&
      (who !== undefined ||
        (lines
          .slice(0, 20)
          .every(
            (other) => other === line || columns.some(({ index, role }) => role !== 'amount' && other.row.cells[index]),
          ) &&
          columns.some(({ role }) => role !== 'amount')));
    const hasNote = columns.some(({ role, index }) => role === 'note' && line.row.cells[index]);
    const standsOut =
      isMisplaced ||
      (this.isDated &&
        !isPlaced &&
        !this.isWrittenOnce &&
        isAtEdge &&
        (!who || !line.row.cells[who.index] || (isStranger ? !hasNote : share === 1))) ||
      (lacksWords && isAtEdge && (!this.isWrittenOnce || proof > 1)) ||
      (isStranger && !looksLikeName(name) && isLast);

    if (wording === 'hint' && share === 1 && (proof > 0 || (!isPlaced && this.isDated && says(label!, 'total'))))
      return !isPlaced || (proof > 2 && isAtEdge && says(label!, 'total') && !says(label!, 'source'))
        ? 'total'
        : 'event';
    if (isPlaced) return 'event';
    const isByAverage = this.signs.slice(Math.max(0, at - 2), at + 3).some((each) => each.wording === 'aside');
    if (isStranger && isByAverage && saysPlainly(phraseOf(this.reading, name), 'statistic')) return 'unclear';
    if (isAfterTotal && share === 1 && (standsOut || proof > 0 || isStranger)) return 'total';
    // With words for its date, it cannot be recorded as it stands.
    const hasNoDate =
      isMisplaced && at >= this.foot && columnFor(this.table, 'date') && !columnFor(this.table, 'session');
    if (hasNoDate && proof === 0) return share === 1 ? 'total' : 'unclear';
    const isEventWord = label !== undefined && says(label, 'source', 'outlay') && !says(label, 'session');
    if (standsOut && proof === 1 && isStranger && !isMisplaced && looksLikeName(name)) return 'unclear';
    if (wording === 'hint' && says(label!, 'derived') && this.isDated) return 'unclear';
    if (standsOut && proof > 0 && share >= 0.5 && !(isEventWord && proof < 3))
      return share === 1 || isAtEdge || proof > 1 ? 'total' : 'unclear';
    if (isAfterTotal && (standsOut || isStranger) && !isEventWord) return 'unclear';
    if (standsOut || (wording === 'hint' && says(label!, 'total') && (isAtEdge || this.isDated)))
      return isLarge && !isEventWord && this.hasEvents ? 'unclear' : 'event';
    if (!isAtEdge) return share === 1 && proof > 3 ? 'total' : 'event';

    // It looks like any other row, so only its arithmetic speaks against it.
    const isOrdinary = (who !== undefined && !isStranger) || line.isForAll || at < this.head;
    const isTitled =
      !who &&
      columns.some(
        ({ role, index }) =>
          (role === 'note' || role === 'session') &&
          phraseOf(this.reading, String(line.row.cells[index] ?? '')).text !== '',
      );
    if (share === 1 && proof >= (isOrdinary || isStranger || isTitled ? 3 : 5))
      return isOrdinary && proof < 5 ? 'unclear' : 'total';
    return share >= 0.5 && proof >= (isOrdinary && !line.isForAll ? 3 : 2) ? 'unclear' : 'event';
  }

  private catchUp(to: number): void {
    for (; this.entered < to; this.entered++) {
      const line = this.table.lines[this.entered]!;
      if (line.role === 'event' || line.role === 'opening')
        for (const figure of line.figures) this.above.add(this.entered, figure, byName(line, figure));
    }
  }

  /** The sums of the rows that are events at first sight, for totals that stand above their rows. */
  private sumsOfPlain(): Sums {
    if (this.plain) return this.plain;
    this.plain = new Sums();
    let names: readonly string[] = [];
    for (const [at, line] of this.table.lines.entries()) {
      const { wording, isPlaced, isMisplaced } = this.signs[at]!;
      if (
        (wording && wording !== 'hint' && wording !== 'opening') ||
        (this.isDated && !isPlaced && wording !== 'opening' && (isMisplaced || !this.isWrittenOnce))
      )
        continue;
      names = line.names.length > 0 ? line.names : names;
      for (const figure of line.figures) this.plain.add(at, figure, byName({ ...line, names }, figure));
    }
    return this.plain;
  }

  /** @param upTo the first row that has no role yet */
  private evidence(at: number, upTo = at): Evidence {
    const { lines } = this.table;
    const line = lines[at]!;
    this.catchUp(upTo);
    const isBeside = (other: number): boolean =>
      lines[other] !== undefined &&
      lines[other].figures.length > 0 &&
      (other < at
        ? lines[other].role === 'total'
        : other >= this.foot && (this.isDated || this.signs[other]!.wording !== undefined));
    line.mayBePart = isBeside(at - 1) || isBeside(at + 1);
    const isWorded = (other: number): boolean => hasWordsForName(this.reading, lines[other]!);
    const isHeading = at < this.head || (this.signs[at]!.isMisplaced && at < this.foot) || isWorded(at);
    let next = at + 1;
    while (isHeading && next < lines.length && !this.signs[next]!.isMisplaced && !isWorded(next)) next++;
    const below: Range[] = isHeading
      ? [
          [at + 1, next],
          [at + 1, Infinity],
        ]
      : [];

    const weights = new Map<number, number>();
    let [fits, isLarge] = [0, false];
    const figures = line.figures.filter(counts);
    for (const figure of figures) {
      const [who] = byName(line, figure);
      // A name that no other row has may be the label.
      const mayBeLabel = this.rowsOf.get(line.names.map(keyOf).join()) === 1 || isWorded(at);
      const whose = mayBeLabel && !figure.column.of && columnFor(this.table, 'character') ? [who, undefined] : [who];
      const footings = whose.flatMap((each) => [
        ...footingsOf(this.above, line, figure, each, this.breaks.above(upTo, line)),
        ...(isHeading ? footingsOf(this.sumsOfPlain(), line, figure, each, below) : []),
      ]);
      const most = Math.max(-1, ...footings.filter(({ sum }) => agrees(figure, sum)).map(({ sum }) => sum.count));
      fits += Number(most >= 0);
      if (most > 1) weights.set(figure.exact, Math.min(3, most - 1));
      const { amount, count } = footings.find(({ sum }) => sum.count > 0)?.sum ?? { amount: 0, count: 0 };
      isLarge ||=
        count > 1 &&
        Math.abs(figure.exact) > (figures.length > 1 ? 0.6 * Math.abs(amount) : (1.2 * Math.abs(amount)) / count);
    }
    const proof = [...weights.values()].reduce((sum, weight) => sum + weight, Number(weights.size > 1));
    return { proof, share: fits / figures.length, isLarge };
  }
}
