// How a later import recognises a row.
import { digest } from '../../ledger/entry/chain.js';
import type { Notes, Origin } from '../../ledger/entry/entry.js';
import { AMEND, VOID } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Item, RowContent } from '../log.js';
import { tidied } from '../names.js';

/** What a row said, however its file spelled it. What it left out is empty. */
export interface Mark {
  readonly who: string;
  /** The pool, the skill, or the type of a command. */
  readonly what: string;
  readonly amount: string;
  readonly note: string;
  readonly date: string;
  readonly day: string;
  readonly session: string;
  /** The pool and the amount, whatever they were for. */
  readonly moved: string;
  readonly key: string;
  readonly row: number;
}

/** A row that an earlier import recorded. */
export interface Earlier {
  readonly id: string;
  mark: Mark;
  file: string;
  /** Its tab, or empty text. Nothing, if the release that recorded it did not keep tabs. */
  tab?: string;
  /** The same for all rows of one log, under whatever names it was imported. */
  log: string;
  /** Its entries that still count. None, if the GM has voided them: the row is then known, and stays out. */
  readonly seqs: number[];
}

function gistOf(content: RowContent): { what: string; amount: string } {
  switch (content.kind) {
    case 'move':
      return {
        what: content.pool,
        amount: `${content.amount}${content.refund ? ' refund' : content.takeBack ? ' taken back' : ''}`,
      };
    case 'skill':
      return {
        what: `skill:${[content, ...(content.also ?? [])].map(({ skill, subject }) => (subject ? `${skill} (${subject})` : skill)).join(', ')}`,
        amount:
          `${content.amount ?? ''} ${content.pool} ${content.level ?? (content.ranks ? `+${content.ranks}` : '')}`.trim(),
      };
    case 'note':
      return { what: 'note:', amount: '' };
    case 'command': {
      // Players can read an origin, so nothing in it may come from a gmNote.
      const { type, character, day, note, gmNote, ...fields } = content.command;
      return { what: `command:${type}`, amount: digest(fields).slice(0, 16) };
    }
  }
}

const notesOf = (note = '', gmNote: unknown = ''): string => tidied(`${note} ${String(gmNote)}`);

function movedBy(what: string, amount: string): string {
  const [size, pool] = amount.split(' ', 2);
  return what.startsWith('skill:') && Number(size) < 0 ? `${pool} ${size}` : `${what} ${size}`;
}

export function markOf({ character = '', content, note, date = '', day, session, key = '', row }: Item): Mark {
  const { what, amount } = gistOf(content);
  return {
    who: character,
    what,
    amount,
    note: notesOf(note, content.kind === 'command' ? content.command.gmNote : ''),
    date,
    day: String(day ?? ''),
    session: String(session ?? ''),
    moved: movedBy(what, amount),
    key,
    row,
  };
}

const logNamed = (file: string, tab = ''): string => `${file}!${tab}`;

/**
 * @param id with none, the entry only serves the row, as the creation of its character does
 * @param log the one that the row belongs to, if that was first imported under another name
 */
export function originOf(file: string, item: Item, id?: string, log?: string): Origin {
  const { row, date, session, sheet: tab = '', character: who = '', day, key } = item;
  const place = { file, row, ...(date && { date }), ...(session !== undefined && { session }) };
  if (id === undefined) return place;
  const more = {
    ...(day !== undefined && { day: String(day) }),
    ...(key && { key }),
    ...(log && log !== logNamed(file, tab) && { log }),
  };
  return { ...place, marks: { id, who, ...gistOf(item.content), tab, ...more } };
}

function markOn({ note, gmNote }: Notes, { row, date = '', session, marks = {} }: Origin): Mark {
  const { who = '', what = '', amount = '', day = '', key = '' } = marks;
  return {
    who,
    what,
    amount,
    note: notesOf(note, gmNote),
    date,
    day,
    session: String(session ?? ''),
    moved: movedBy(what, amount),
    key,
    row,
  };
}

/** The rows of every import that has not been undone, as the latest import to touch each left it. */
export function earlierRows(ledger: Ledger): Earlier[] {
  const rows = new Map<string, Earlier>();
  for (const entry of ledger.entries()) {
    const { origin, seq, type } = entry;
    const id = origin?.marks?.id;
    if (!origin || id === undefined) continue;
    const voider = ledger.entry(ledger.corrections.voidedBy(seq) ?? 0);
    const isStruckByHand = voider?.type === VOID && !voider.origin;
    if (voider && !isStruckByHand) continue;
    const revises = type === AMEND && id !== String(seq);
    if (revises && !rows.has(id)) continue;
    const { tab, log = tab === undefined ? `${origin.file} ${entry.request}` : logNamed(origin.file, tab) } =
      origin.marks!;
    const row = Object.assign(rows.get(id) ?? { id, seqs: [] as number[] }, {
      mark: markOn(ledger.log.notesOf(entry), origin),
      file: origin.file,
      tab,
      log,
    });
    rows.set(id, row);
    if (!voider && !revises) row.seqs.push(seq);
  }
  return [...rows.values()];
}
