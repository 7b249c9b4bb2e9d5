import { AMEND, UNDO, WAIVE, type Amendment, type Listing, type Undoing } from '../entry/types.js';
import { bare, type Entry, type GameEvent } from '../entry/entry.js';

/** Each amendment's facts are made once, so that what was derived from them can be recognised. */
const replacements = new WeakMap<Entry, readonly GameEvent[]>();

function replacementBy(amendment: Entry<Amendment>, seq: number): readonly GameEvent[] {
  const events =
    replacements.get(amendment) ??
    amendment.data.facts.map((event) => bare({ ...event, seq, amendedBy: amendment.seq }));
  replacements.set(amendment, events);
  return events;
}

/** The entries that a correction names. */
export function targetsOf({ type, data }: GameEvent): readonly number[] {
  if (type === AMEND) return [(data as Amendment).seq];
  if (type !== UNDO) return (data as Listing).entries;
  const { from, to } = data as Undoing;
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** What the corrections leave live. */
export class Standing {
  /** Each voided entry, with the correction that voids it. */
  readonly voided = new Map<number, number>();
  /** Each amended entry, with the facts that stand in its place. */
  readonly amended = new Map<number, readonly GameEvent[]>();
  /** Each waived entry, with its waiver. */
  readonly waived = new Map<number, number>();

  constructor(readonly corrections: readonly Entry[] = []) {
    const amendments = new Map<number, Entry<Amendment>>();
    // A correction only names earlier entries, so going backwards settles each before it is reached.
    for (const correction of corrections.toReversed()) {
      if (correction.type === AMEND) amendments.set(correction.seq, correction as Entry<Amendment>);
      else if (!this.voided.has(correction.seq)) {
        const marked = correction.type === WAIVE ? this.waived : this.voided;
        for (const seq of targetsOf(correction)) if (!marked.has(seq)) marked.set(seq, correction.seq);
      }
    }
    for (const amendment of amendments.values()) {
      let seq = amendment.seq;
      while (amendments.has(seq) && !this.voided.has(seq)) seq = amendments.get(seq)!.data.seq;
      if (!this.voided.has(seq) && !this.amended.has(seq)) this.amended.set(seq, replacementBy(amendment, seq));
    }
  }

  /** The live facts among some entries, and the replacements that belong with them, in no set order. */
  live(entries: GameEvent[], belongs: (replacement: GameEvent) => boolean): GameEvent[] {
    if (this.voided.size + this.amended.size === 0) return entries;
    const events = entries.filter(({ seq }) => !this.voided.has(seq) && !this.amended.has(seq));
    for (const replacement of this.amended.values()) events.push(...replacement.filter(belongs));
    return events;
  }

  /** What is live in an entry's place. */
  factsFor(entry: Entry): readonly GameEvent[] {
    return this.voided.has(entry.seq) ? [] : (this.amended.get(entry.seq) ?? [entry]);
  }

  /** The entries that stand differently in another standing. */
  differences(other: Standing): Set<number> {
    const differing = new Set<number>();
    const compare = (one: Standing, another: Standing): void => {
      for (const seq of one.voided.keys()) if (!another.voided.has(seq)) differing.add(seq);
      for (const [seq, events] of one.amended) if (another.amended.get(seq) !== events) differing.add(seq);
    };
    compare(this, other);
    compare(other, this);
    return differing;
  }
}
