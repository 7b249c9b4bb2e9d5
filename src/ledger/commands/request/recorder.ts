import { sealed } from '../../entry/chain.js';
import { CHANGE_RULES, CORRECTIONS } from '../../entry/types.js';
import type { Entry, Origin } from '../../entry/entry.js';
import type { Ledger } from '../../ledger.js';
import { LIMITS } from '../../../common/limits.js';
import { malformed, DaybookError } from '../../../common/errors.js';
import { isDecider } from '../deciders.js';
import { checkRulebook } from '../../rules/validity.js';
import { figure } from '../../../common/words.js';
import { replacementFor } from './amending.js';
import { factsOf, type Place, type Unplaced } from './deciding.js';
import { checkDay, checkExact, judged, pastLimit, type Strictness } from './judging.js';
import { checkOwn, checkPermitted, type Actor } from './permissions.js';
import { read, type Order } from './reading.js';
import { Revision } from './revision.js';

/** All that a request brings from the world outside the rules. */
export interface RequestContext {
  readonly actor: Actor;
  readonly recordedAt: string;
  readonly idempotency?: Entry['idempotency'];
  /** An id that cannot be guessed. */
  newId(): string;
  roll(sides: number): number;
}

const tooMany = (most: number): DaybookError => pastLimit(`One request records at most ${figure(most)} entries.`);

const present = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;

/** Says which command of a batch a problem is about. */
function inBatch<Result>(index: number, count: number, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (count === 1 || !(error instanceof DaybookError)) throw error;
    throw new DaybookError(error.kind, error.code, `Command ${index + 1} of ${count}: ${error.message}`, {
      ...error.details,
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
    private readonly requestContext: RequestContext,
  ) {
    this.ledger = base.branch();
    this.start = base.head;
    this.request = requestContext.newId();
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
      inBatch(index, commands.length, () => read(this.ledger.deciders, command)),
    );
    orders.forEach((order, index) => inBatch(index, orders.length, () => this.carryOut(order, 'refuse')));
    return this;
  }

  /** A command from a GM's own log. History is taken as it was: a broken rule is a finding, not a refusal. */
  import(command: unknown, origin: Origin): void {
    this.carryOut(read(this.ledger.deciders, command), 'find', origin);
  }

  /** Starts to amend some imported entries, all in time that grows in line with their number. */
  revising(seqs: readonly number[]): Revision {
    const { ledger, requestContext } = this;
    this.rewrites = true;
    const roll = (sides: number): number => requestContext.roll(sides);
    return new Revision(ledger, seqs, roll, (amendment, order, origin) => {
      checkPermitted(ledger, requestContext.actor, ledger.deciders.commands.get('amend')!, order.command);
      this.write(amendment, order, origin);
    });
  }

  private carryOut(order: Order, usual: Strictness, origin?: Origin): void {
    const { ledger, requestContext } = this;
    checkPermitted(ledger, requestContext.actor, order.handler, order.command);
    const strictness = order.command.override ? 'override' : usual;
    const place: Place = {
      ledger,
      session: ledger.almanac.sessions,
      roll: (sides) => requestContext.roll(sides),
      inPlaceOf: (seq, command) => replacementFor(place, seq, command, strictness),
    };
    for (const event of factsOf(order, place)) {
      if (isDecider(order.handler)) checkOwn(requestContext.actor, event.character);
      const before = event.type === CHANGE_RULES || CORRECTIONS.has(event.type) ? ledger.branch() : undefined;
      const plays = isDecider(order.handler) && event.character !== undefined;
      const outcome =
        plays && judged(ledger.timeline(event.character).on(event.day), { ...event, seq: ledger.head + 1 }, strictness);
      this.write({ ...event, ...outcome }, order, origin);
      if (before) checkRulebook(before, ledger);
      this.rewrites ||= before !== undefined;
      checkDay(ledger.almanac.today);
    }
  }

  private write(event: Unplaced, { command }: Order, origin?: Origin): void {
    const { ledger, requestContext } = this;
    const most = origin ? LIMITS.entriesPerImport : LIMITS.entriesPerRequest;
    if (ledger.head - this.start >= most) throw tooMany(most);
    if (ledger.head >= LIMITS.entries) throw pastLimit(`A campaign holds at most ${figure(LIMITS.entries)} entries.`);
    const entry = present({
      seq: ledger.head + 1,
      ...event,
      recordedAt: requestContext.recordedAt,
      actor: requestContext.actor.name,
      actorId: requestContext.actor.id,
      request: this.request,
      note: command.note,
      gmNote: command.gmNote,
      salt: command.gmNote === undefined ? undefined : requestContext.newId(),
      origin,
      idempotency: ledger.head === this.start ? requestContext.idempotency : undefined,
    });
    ledger.append(sealed(ledger.hash, entry));
  }
}
