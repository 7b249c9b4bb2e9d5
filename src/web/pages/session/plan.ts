import type { Command, Sheet } from '../../api/types.js';

export type Attendance = 'present' | 'absent' | 'out';

/** A game session as the GM fills it in over an evening. */
export interface Plan {
  readonly title?: string;
  readonly date?: string;
  readonly attendance: Readonly<Record<string, Attendance>>;
  readonly xp?: number;
  readonly gold?: number;
  readonly mode: 'each' | 'split';
  readonly absentShare?: number;
  readonly remainderTo?: string;
  readonly days?: number;
  readonly note?: string;
  /** Checks, wounds and the like, in the order that they happened. */
  readonly events: readonly { readonly command: Command; readonly label: string }[];
}

export const BLANK: Plan = { attendance: {}, mode: 'each', events: [] };

export const mayAttend = ({ status }: Sheet): boolean => status === 'active' || status === 'away';

export const attendanceOf = ({ attendance }: Plan, { id, status }: Sheet): Attendance =>
  Object.hasOwn(attendance, id) ? attendance[id]! : status === 'active' ? 'present' : 'out';

/** The date where the GM is, which in the evening may not be UTC's. */
export const dateOf = ({ date }: Plan): string => date ?? new Date().toLocaleDateString('en-CA');

/** One batch, so that one undo takes it all back. Its first command starts the session, and the events follow. */
export function commandsOf(plan: Plan, sheets: readonly Sheet[]): Command[] {
  const { title, xp, gold, mode, absentShare, days, note, events } = plan;
  const who = (attendance: Attendance): string[] =>
    sheets.filter((sheet) => mayAttend(sheet) && attendanceOf(plan, sheet) === attendance).map(({ id }) => id);
  const [present, absent] = [who('present'), who('absent')];
  const remainderTo = [...present, ...absent].find((id) => mode === 'split' && id === plan.remainderTo);
  const award = {
    type: 'award',
    xp: xp || undefined,
    gold: gold || undefined,
    mode,
    present,
    absent,
    absentShare,
    remainderTo,
  };
  return [
    { type: 'start-session', title: title?.trim() || undefined, date: dateOf(plan), present, note: note || undefined },
    ...events.map(({ command }) => command),
    ...(xp || gold ? [award] : []),
    ...(days ? [{ type: 'advance-time', days }] : []),
  ];
}
