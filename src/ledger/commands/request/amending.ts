import { AMEND, CHANGE_RULES, CORRECTIONS, type Amendment } from '../../entry/types.js';
import { entryType, type Entry, type GameEvent } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import { malformed } from '../../../common/errors.js';
import { isDecider } from '../deciders.js';
import { checkRulebook } from '../../rules/validity.js';
import { fieldsOf } from '../../../common/shape/index.js';
import { factsOf, type Place, type Unplaced } from './deciding.js';
import { judged, pastLimit, type Strictness } from './judging.js';
import { handlerFor, read, type Order } from './reading.js';

/** Each fact of an amendment is checked by a replay of its own. */
const MOST_FACTS = 1_000;

/** The command keeps the day and character of the entry that it replaces, and one training day stays one. */
function orderInPlaceOf(ledger: Ledger, target: GameEvent, command: object): Order {
  const handler = handlerFor(ledger.deciders, command);
  if (CORRECTIONS.has(entryType(handler.type))) throw malformed('amend: with cannot be a correction.', 'with.type');
  const fields = fieldsOf(handler.shape);
  const kept = {
    character: target.character,
    day: target.day,
    days: isDecider(handler) && handler.training ? 1 : undefined,
  };
  const defaults = Object.entries(kept).filter(([field, value]) => value !== undefined && fields.has(field));
  return read(ledger.deciders, { ...Object.fromEntries(defaults), ...command, override: undefined });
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
    trial.append(amendment);
    return trial;
  };
  const session = base.annals.sessions.countWhile((start) => start.seq < seq);
  // Without a rule change that later ones build on, there may be no sound rules to replay under.
  const there = { ...place, ledger: isDecider(order.handler) ? amendedTo([]) : base, replacing, session };
  if (replacing.type === CHANGE_RULES) checkRulebook(base, there.ledger);

  const facts: Unplaced[] = [];
  for (const event of factsOf(order, there)) {
    if (facts.length === MOST_FACTS) throw pastLimit(`An amendment stands for at most ${MOST_FACTS} entries.`);
    if (!isDecider(order.handler)) return [{ ...event, day: order.command.day ?? replacing.day }];
    there.ledger = amendedTo([...facts, event]);
    if (event.character === undefined) facts.push(event);
    else {
      const timeline = there.ledger.timeline(event.character);
      const index = timeline.countThrough(event.day, seq) - 1;
      facts.push({ ...event, ...judged(timeline.after(index), timeline.events.at(index)!, strictness) });
    }
  }
  return facts;
}
