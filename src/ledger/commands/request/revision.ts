import { AMEND, type Amendment } from '../../entry/types.js';
import type { Origin } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import { inReplayOrder } from '../../replay/timeline.js';
import { factsOf, type Unplaced } from './deciding.js';
import { judged } from './judging.js';
import { read, type Order } from './reading.js';

/**
 * Many amendments of characters' entries, as when an imported log was edited. `amend` settles the ledger afresh for
 * each; here the old facts leave one branch together, and their replacements are checked on it in replay order.
 */
export class Revision {
  /** Without the entries to be amended, and with the replacements so far. */
  readonly ledger: Ledger;

  constructor(
    base: Ledger,
    seqs: readonly number[],
    private readonly roll: (sides: number) => number,
    private readonly write: (amendment: Unplaced, order: Order, origin: Origin) => void,
  ) {
    this.ledger = base.branch();
    const facts = seqs.flatMap((seq) => base.standing.factsFor(base.entry(seq)!));
    for (const event of facts.sort(inReplayOrder).reverse())
      if (event.character !== undefined) this.ledger.timeline(event.character).remove(event);
  }

  /** The commands keep the entry's day unless they name another. A broken rule is a finding, as in any import. */
  amend(seq: number, commands: readonly object[], origin: Origin): void {
    const { ledger, roll } = this;
    const original = ledger.entry(seq)!;
    const replacing = ledger.standing.factsFor(original)[0] ?? original;
    const place = { ledger, replacing, roll, session: ledger.almanac.sessions, inPlaceOf: () => [] };
    const orders = commands.map((command) => read(ledger.deciders, { day: replacing.day, ...command }));
    const facts: Unplaced[] = [];
    for (const order of orders) {
      for (const event of factsOf(order, place)) {
        const timeline = event.character === undefined ? undefined : ledger.timeline(event.character);
        const strictness = order.command.override ? 'override' : 'find';
        facts.push({ ...event, ...(timeline && judged(timeline.on(event.day, seq), { ...event, seq }, strictness)) });
        timeline?.add({ ...facts.at(-1)!, seq });
      }
    }
    const character = facts.every((event) => event.character === original.character) ? original.character : undefined;
    const data: Amendment = { seq, facts };
    this.write({ type: AMEND, character, day: ledger.almanac.today, data }, orders[0]!, origin);
  }
}
