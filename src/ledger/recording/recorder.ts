import { sealed } from '../chain.js';
import { CHANGE_RULES, CORRECTIONS } from '../entry-types.js';
import type { Entry, Origin } from '../entry.js';
import type { Ledger } from '../ledger.js';
import { LIMITS } from '../limits.js';
import { malformed, Problem } from '../problem.js';
import { isAction } from '../repertoire.js';
import { checkRulebook } from '../rules/validity.js';
import { figure } from '../words.js';
import { replacementFor } from './amending.js';
import { factsOf, type Place, type Unplaced } from './deciding.js';
import { checkDay, checkExact, judged, pastLimit, type Strictness } from './judging.js';
import { checkOwn, checkPermitted, type Actor } from './permissions.js';
import { read, type Order } from './reading.js';
import { Revision } from './revision.js';

/** All that a request brings from the world outside the rules. */
export interface Occasion {
  readonly actor: Actor;
  readonly recordedAt: string;
  readonly idempotency?: Entry['idempotency'];
  /** An id that cannot be guessed. */
  newId(): string;
  roll(sides: number): number;
}

const tooMany = (most: number): Problem => pastLimit(`One request records at most ${figure(most)} entries.`);

const present = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;

/** Says which command of a batch a problem is about. */
function inBatch<Result>(index: number, count: number, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (count === 1 || !(error instanceof Problem)) throw error;
    throw new Problem(error.kind, error.code, `Command ${index + 1} of ${count}: ${error.message}`, {
      ...error.facts,
      index,
    });
  }
}

/** Turns one request into entries, on a branch of the ledger: nothing is real until a store has taken them. */
export class Recorder {
  /** The ledger as it would be with the entries so far. */
  readonly ledger: Ledger;
  /** Whether it has corrected an entry or changed a rule. */
  rewrites = false;
  private readonly start: number;
  private readonly request: string;

  constructor(
    base: Ledger,
    private readonly occasion: Occasion,
  ) {
    this.ledger = base.branch();
    this.start = base.head;
    this.request = occasion.newId();
  }

  get entries(): Entry[] {
    return this.ledger.entries(this.start);
  }

  /**
   * The last check, that a rule change or a correction left every balance exact. It needs a replay, which a caller who
   * must not block can do first.
   */
  finish(): this {
    const { ledger } = this;
    if (this.rewrites) for (const id of ledger.characters()) checkExact(ledger.timeline(id).end().character!);
    return this;
  }

  /** A command or a list of them. */
  record(request: unknown): this {
    const commands: unknown[] = Array.isArray(request) ? request : [request];
    if (commands.length === 0) throw malformed('A batch needs at least one command.');
    if (commands.length > LIMITS.entriesPerRequest) throw tooMany(LIMITS.entriesPerRequest);
    const orders = commands.map((command, index) =>
      inBatch(index, commands.length, () => read(this.ledger.repertoire, command)),
    );
    orders.forEach((order, index) => inBatch(index, orders.length, () => this.carryOut(order, 'refuse')));
    return this;
  }

  /** A command from a GM's own log. History is taken as it was: a broken rule is a finding, not a refusal. */
  import(command: unknown, origin: Origin): void {
    this.carryOut(read(this.ledger.repertoire, command), 'find', origin);
  }

  /** Starts to amend some imported entries, all in time that grows in line with their number. */
  revising(seqs: readonly number[]): Revision {
    const { ledger, occasion } = this;
    this.rewrites = true;
    const roll = (sides: number): number => occasion.roll(sides);
    return new Revision(ledger, seqs, roll, (amendment, order, origin) => {
      checkPermitted(ledger, occasion.actor, ledger.repertoire.commands.get('amend')!, order.command);
      this.write(amendment, order, origin);
    });
  }

  private carryOut(order: Order, usual: Strictness, origin?: Origin): void {
    const { ledger, occasion } = this;
    checkPermitted(ledger, occasion.actor, order.handler, order.command);
    const strictness = order.command.override ? 'override' : usual;
    const place: Place = {
      ledger,
      session: ledger.almanac.sessions,
      roll: (sides) => occasion.roll(sides),
      inPlaceOf: (seq, command) => replacementFor(place, seq, command, strictness),
    };
    for (const fact of factsOf(order, place)) {
      if (isAction(order.handler)) checkOwn(occasion.actor, fact.character);
      const before = fact.type === CHANGE_RULES || CORRECTIONS.has(fact.type) ? ledger.branch() : undefined;
      const plays = isAction(order.handler) && fact.character !== undefined;
      const outcome =
        plays && judged(ledger.timeline(fact.character).on(fact.day), { ...fact, seq: ledger.head + 1 }, strictness);
      this.write({ ...fact, ...outcome }, order, origin);
      if (before) checkRulebook(before, ledger);
      this.rewrites ||= before !== undefined;
      checkDay(ledger.almanac.today);
    }
  }

  private write(fact: Unplaced, { command }: Order, origin?: Origin): void {
    const { ledger, occasion } = this;
    const most = origin ? LIMITS.entriesPerImport : LIMITS.entriesPerRequest;
    if (ledger.head - this.start >= most) throw tooMany(most);
    if (ledger.head >= LIMITS.entries) throw pastLimit(`A campaign holds at most ${figure(LIMITS.entries)} entries.`);
    const entry = present({
      seq: ledger.head + 1,
      ...fact,
      recordedAt: occasion.recordedAt,
      actor: occasion.actor.name,
      actorId: occasion.actor.id,
      request: this.request,
      note: command.note,
      gmNote: command.gmNote,
      salt: command.gmNote === undefined ? undefined : occasion.newId(),
      origin,
      idempotency: ledger.head === this.start ? occasion.idempotency : undefined,
    });
    ledger.absorb(sealed(ledger.hash, entry));
  }
}
