import { DaybookError, malformed, pastLimit, refused } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { completed, type Task } from '../../../common/task.js';
import { figure } from '../../../common/words.js';
import { sealed } from '../../entry/chain.js';
import type { Entry, GameEvent, Notes, Origin } from '../../entry/entry.js';
import { AMEND, CHANGE_RULES, CORRECTIONS, entryType, playedBy, type Amendment } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { awardsFollowing } from '../amend/attendance.js';
import { givenFor } from '../amend/recall.js';
import type { Replacing } from '../amend/replacing.js';
import { isDecider, type RequestScope, type Strictness } from '../campaign-command.js';
import { handlersOf } from '../handlers.js';
import { subjectOf } from '../targets.js';
import { checkCampaign } from './check-campaign.js';
import { check, checkDay, checkExact } from './check.js';
import { decide, type Decided, type Place } from './decide.js';
import { checkOwn, checkPermitted, type Actor } from './permissions.js';
import { read, type ReadCommand } from './read.js';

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

/** So that what is played now is what a store gives back later. */
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Says which command of a batch an error is about. */
function inBatch(error: unknown, index: number, count: number): unknown {
  if (count === 1 || !(error instanceof DaybookError)) return error;
  const message = `Command ${index + 1} of ${count}: ${error.message}`;
  return new DaybookError(error.kind, error.code, message, { ...error.details, index });
}

/**
 * Turns one request into entries, on a branch of the ledger. It is a dry run until a store takes those entries, so it
 * serves a write, a preview, "what next" and an import alike.
 */
export class Recorder {
  /** The ledger as it would be with the entries so far. */
  readonly ledger: Ledger;
  /** Whether it has corrected an entry or changed a rule. */
  rewrites = false;
  /** Whether it has rolled a die. */
  rolled = false;
  private readonly start: number;
  private readonly request: string;
  private readonly handlers: RequestScope['handlers'];

  constructor(
    base: Ledger,
    private readonly context: RequestContext,
  ) {
    this.ledger = base.branch();
    this.start = base.head;
    this.request = context.newId();
    this.handlers = handlersOf(base.system);
  }

  /** As they are to be stored. */
  get entries(): Entry[] {
    return this.ledger.storedEntries(this.start);
  }

  /** A command or a list of them. */
  *record(request: unknown): Task<this> {
    const given: unknown[] = Array.isArray(request) ? request : [request];
    if (given.length === 0) throw malformed('A batch needs at least one command.');
    if (given.length > LIMITS.entriesPerRequest) throw tooMany(LIMITS.entriesPerRequest);
    const commands: ReadCommand[] = [];
    let index = 0;
    try {
      // A malformed command is reported before any is decided.
      for (index of given.keys()) {
        commands.push(read(this.handlers, given[index]));
        yield;
      }
      for (index of commands.keys()) yield* this.carryOut(commands[index]!, 'refuse');
    } catch (error) {
      throw inBatch(error, index, given.length);
    }
    return this;
  }

  /** A command from a GM's own log. History is taken as it was: a broken rule is a finding, not a refusal. */
  import(command: unknown, origin: Origin): void {
    completed(this.carryOut(read(this.handlers, command), 'find', origin));
  }

  /** Amends the entries of an imported row to the commands that the row now gives. */
  reimport(replacing: Replacing, places: readonly Entry[], given: readonly object[], origin: Origin): void {
    const { ledger } = this;
    const commands = given.map((command) => read(this.handlers, command));
    const { command } = commands[0]!;
    if (commands.some(({ handler }) => CORRECTIONS.has(entryType(handler.type))))
      throw malformed('A correction cannot take the place of another row.', 'type');
    if (CORRECTIONS.has(places[0]!.type))
      throw refused('not-amendable', `Entry ${places[0]!.seq} is a correction. Void it instead.`);
    checkPermitted(ledger, this.context.actor, this.handlers.get('amend')!, command);
    const replaced = { places, events: ledger.corrections.liveAt(places).map((event) => ledger.placed(event)) };
    const events = replacing.decide(commands, replaced, this.scopeOf('find'));
    const data: Amendment = { seq: places[0]!.seq, replaces: places.map(({ seq }) => seq), events };
    const character = subjectOf([...places, ...events], undefined);
    const withNotes = { note: command.note, gmNote: command.gmNote };
    this.write(
      { type: AMEND, character, day: ledger.campaign.today, data, withNotes },
      command,
      ledger.head + 1,
      origin,
    );
  }

  /**
   * The last check, that a rule change or a correction left every balance exact and every clock within the limit. It
   * needs a replay, which a caller who must not block can do first.
   */
  finish(): this {
    const { ledger } = this;
    for (const id of this.rewrites ? ledger.characters() : []) {
      checkExact(ledger.timeline(id).end().character!);
      checkDay(ledger.clockOf(id));
    }
    return this;
  }

  private *carryOut(asked: ReadCommand, usual: Strictness, origin?: Origin): Task {
    const { ledger } = this;
    const { actor, recordedAt } = this.context;
    const { handler, command } = asked;
    checkPermitted(ledger, actor, handler, command);
    const scope = this.scopeOf(command.override ? 'override' : usual);
    const place: Place = { ledger, first: Infinity, last: Infinity, recordedAt, replacing: [], reroll: false };
    const first = ledger.head + 1;
    for (const decided of decide(asked, place, scope)) {
      const event = { ...decided, seq: ledger.head + 1 };
      const character = isDecider(handler) ? playedBy(event) : undefined;
      checkOwn(actor, character);
      const outcome = character && check(ledger.timeline(character).on(event.day), event, scope.strictness);
      const isAmendable = event.seq === first && !CORRECTIONS.has(event.type);
      const given = isAmendable ? givenFor(ledger, asked, event) : decided.given;
      const corrected = this.write({ ...decided, ...outcome, given }, command, first, origin);
      if (corrected.length > 0) this.followAttendance(corrected);
      yield;
    }
  }

  private followAttendance(corrected: readonly GameEvent[]): void {
    const { ledger } = this;
    for (const amendment of awardsFollowing(ledger, corrected, this.scopeOf('find')))
      this.write({ ...amendment, type: AMEND, day: ledger.campaign.today }, {}, ledger.head + 1);
  }

  private scopeOf(strictness: Strictness): RequestScope {
    const roll = (sides: number): number => {
      this.rolled = true;
      return this.context.roll(sides);
    };
    return { handlers: this.handlers, strictness, roll };
  }

  /**
   * Gives the events that the new entry corrects.
   * @param command the `seq` of the command's first entry, which alone stores its notes
   */
  private write(event: Decided, notes: Notes, command: number, origin?: Origin): readonly GameEvent[] {
    const { ledger, context } = this;
    const isCorrection = CORRECTIONS.has(event.type);
    this.checkRoom(isCorrection, origin ? LIMITS.entriesPerImport : LIMITS.entriesPerRequest);
    const { note, gmNote }: Notes = command > ledger.head ? notes : {};
    const entry = throughJson({
      seq: ledger.head + 1,
      ...event,
      recordedAt: context.recordedAt,
      actor: context.actor.name,
      actorId: context.actor.id,
      request: this.request,
      command,
      note,
      gmNote,
      salt: (gmNote ?? event.withNotes?.gmNote) === undefined ? undefined : context.newId(),
      origin,
      idempotency: ledger.head === this.start ? context.idempotency : undefined,
    });
    const { rulebook } = ledger;
    const corrected = ledger.append(sealed(ledger.hash, entry));
    checkDay(ledger.campaign.today);
    if (isCorrection || event.type === CHANGE_RULES) {
      this.rewrites = true;
      checkCampaign(rulebook, ledger, corrected);
    }
    return corrected;
  }

  private checkRoom(isCorrection: boolean, mostInRequest: number): void {
    const { head } = this.ledger;
    if (head - this.start >= mostInRequest) throw tooMany(mostInRequest);
    if (head >= LIMITS.entriesWithCorrections)
      throw pastLimit(`With corrections, a campaign holds at most ${figure(LIMITS.entriesWithCorrections)} entries.`);
    if (head >= LIMITS.entries && !isCorrection)
      throw pastLimit(`A campaign holds at most ${figure(LIMITS.entries)} entries, and then takes only corrections.`);
  }
}
