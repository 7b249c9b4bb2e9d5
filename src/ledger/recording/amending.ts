import { AMEND, CHANGE_RULES, CORRECTIONS, type Amendment } from '../entry-types.js';
import { entryType, type Entry, type Fact } from '../entry.js';
import type { Ledger } from '../ledger.js';
import { malformed } from '../problem.js';
import { isAction } from '../repertoire.js';
import { checkRulebook } from '../rules/validity.js';
import { fieldsOf } from '../shape/index.js';
import { factsOf, type Place, type Unplaced } from './deciding.js';
import { judged, pastLimit, type Strictness } from './judging.js';
import { handlerFor, read, type Order } from './reading.js';

/** Each fact of an amendment is checked by a replay of its own. */
const MOST_FACTS = 1_000;

/** The command keeps the day and character of the entry that it replaces, and one training day stays one. */
function orderInPlaceOf(ledger: Ledger, target: Fact, command: object): Order {
  const handler = handlerFor(ledger.repertoire, command);
  if (CORRECTIONS.has(entryType(handler.type))) throw malformed('amend: with cannot be a correction.', 'with.type');
  const fields = fieldsOf(handler.shape);
  const kept = {
    character: target.character,
    day: target.day,
    days: isAction(handler) && handler.training ? 1 : undefined,
  };
  const defaults = Object.entries(kept).filter(([field, value]) => value !== undefined && fields.has(field));
  return read(ledger.repertoire, { ...Object.fromEntries(defaults), ...command, override: undefined });
}

/** The facts that a command makes in the place of an entry, each checked there as replay will find it. */
export function replacementFor(place: Place, seq: number, command: object, strictness: Strictness): Unplaced[] {
  const base = place.ledger;
  const original = base.entry(seq)!;
  const replacing = base.standing.amended.get(seq)?.[0] ?? original;
  const order = orderInPlaceOf(base, replacing, command);

  const amendedTo = (facts: readonly Unplaced[]): Ledger => {
    const trial = base.branch();
    const amendment: Entry<Amendment> = { ...original, seq: base.head + 1, type: AMEND, data: { seq, facts } };
    trial.absorb(amendment);
    return trial;
  };
  const session = base.annals.sessions.countWhile((start) => start.seq < seq);
  // Without a rule change that later ones build on, there may be no sound rules to replay under.
  const there = { ...place, ledger: isAction(order.handler) ? amendedTo([]) : base, replacing, session };
  if (replacing.type === CHANGE_RULES) checkRulebook(base, there.ledger);

  const facts: Unplaced[] = [];
  for (const fact of factsOf(order, there)) {
    if (facts.length === MOST_FACTS) throw pastLimit(`An amendment stands for at most ${MOST_FACTS} entries.`);
    if (!isAction(order.handler)) return [{ ...fact, day: order.command.day ?? replacing.day }];
    there.ledger = amendedTo([...facts, fact]);
    if (fact.character === undefined) facts.push(fact);
    else {
      const timeline = there.ledger.timeline(fact.character);
      const index = timeline.countThrough(fact.day, seq) - 1;
      facts.push({ ...fact, ...judged(timeline.after(index), timeline.facts.at(index)!, strictness) });
    }
  }
  return facts;
}
