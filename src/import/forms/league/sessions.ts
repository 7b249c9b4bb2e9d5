import type { When } from '../../log.js';
import { tidied } from '../../names.js';
import type { Mark } from '../../recording/marks.js';

interface Told extends When {
  readonly isPlayed: boolean;
  readonly note: string;
  readonly short: string;
}

/**
 * Gives each played row a game session. A session's number never changes, so a row that was imported before keeps its
 * own, and the others take the next ones in order of date.
 * @param earlier what earlier imports recorded of this character
 */
export function numbered<Row extends Told>(
  rows: readonly Row[],
  earlier: readonly Mark[],
  next: () => number,
): (Row & When)[] {
  // A row with xp and gold has two marks.
  const once = new Map(earlier.map((mark) => [`${mark.date} ${mark.session} ${mark.row} ${mark.note}`, mark]));
  const byDate = new Map<string, Mark[]>();
  for (const mark of once.values()) if (!byDate.get(mark.date)?.push(mark)) byDate.set(mark.date, [mark]);
  const take = ({ date = '' }: Row, fits: (mark: Mark) => boolean): Mark | undefined => {
    const marks = byDate.get(date) ?? [];
    const at = marks.findIndex(fits);
    return at < 0 ? undefined : marks.splice(at, 1)[0];
  };
  const same = rows.map((row) => {
    const notes = byDate.has(row.date ?? '') ? [row.note, row.short].map(tidied) : [];
    return take(row, ({ note }) => notes.includes(note));
  });
  return rows.map((row, index) => {
    const mark = same[index] ?? (row.isPlayed ? take(row, ({ session }) => session !== '') : undefined);
    const note = mark?.note === tidied(row.short) ? row.short : row.note;
    const session = mark ? Number(mark.session || NaN) : row.isPlayed ? next() : NaN;
    return { ...row, note, session: Number.isNaN(session) ? undefined : session };
  });
}
