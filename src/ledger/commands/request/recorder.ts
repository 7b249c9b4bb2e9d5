import { DaybookError, malformed, refused } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { completed, type Task } from '../../../common/task.js';
import type { Entry, GameEvent, Origin } from '../../entry/entry.js';
import { AMEND, CORRECTIONS, entryType, PLAN, playedBy, PROPOSAL_TYPES, type Amendment } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { AnyCommand } from '../../system/command.js';
import { stepTakenBy } from '../../table/plans.js';
import { proposedIn } from '../../table/proposals.js';
import { awardsFollowing } from '../amend/attendance.js';
import { givenFor } from '../amend/recall.js';
import type { Replacing } from '../amend/replacing.js';
import { isDecider, type RequestScope, type Strictness } from '../campaign-command.js';
import { handlersOf } from '../handlers.js';
import type { Decide, Propose } from '../proposals.js';
import { subjectOf } from '../targets.js';
import { Approval } from './approval.js';
import { check, checkDay, checkExact } from './check.js';
import { decide, type Place } from './decide.js';
import { EntryWriter, tooMany, type RequestContext, type Source } from './entry-writer.js';
import { checkPermitted, checkProposable, checkReach, checkRoomToPropose, maySee, readsAll } from './permissions.js';
import { read, readerOfMany, type ReadCommand } from './read.js';

/** Says which command of a batch an error is about. */
function inBatch(error: unknown, index: number, count: number): unknown {
  if (count === 1 || !(error instanceof DaybookError)) return error;
  const message = `Command ${index + 1} of ${count}: ${error.message}`;
  return new DaybookError(error.kind, error.code, message, { ...error.details, index });
}

/**
 * Turns one request into entries, on a branch of the ledger. It is a dry run until a store takes those entries, so it
 * serves a write, a preview, a proposal, "what next" and an import alike.
 */
export class Recorder {
  private writer: EntryWriter;
  private approval?: Approval;
  private rolls = 0;
  private readonly handlers: RequestScope['handlers'];
  private readonly readImported: (command: unknown) => ReadCommand;

  constructor(
    base: Ledger,
    private readonly context: RequestContext,
  ) {
    this.writer = new EntryWriter(base.branch(), context);
    this.handlers = handlersOf(base.system);
    this.readImported = readerOfMany(this.handlers);
    if (context.actor.role === 'player' && base.settings.approval !== 'none') this.approval = new Approval(this.ledger);
  }

  /** The ledger as it would be with the entries so far. */
  get ledger(): Ledger {
    return this.writer.ledger;
  }

  /** As they are to be stored. */
  get entries(): Entry[] {
    return this.ledger.storedEntries(this.writer.start);
  }

  /** Whether it has corrected an entry or changed a rule. */
  get rewrites(): boolean {
    return this.writer.rewrites;
  }

  get rolled(): boolean {
    return this.rolls > 0;
  }

  /** What a GM would have to approve first, if anything. */
  get needsApproval(): string | undefined {
    return this.approval?.reason;
  }

  /** A command or a list of them, or a proposal in their place if they need approval. */
  *submit(request: unknown): Task<this> {
    yield* this.record(request);
    if (!this.needsApproval) return this;
    this.writer = new EntryWriter(this.ledger.until(this.writer.start), this.context);
    [this.approval, this.rolls] = [undefined, 0];
    return yield* this.record({ type: 'propose', commands: [request].flat() });
  }

  /** A command or a list of them, as they would go with any approval that they need. */
  *record(request: unknown): Task<this> {
    yield* this.forEach(Array.isArray(request) ? request : [request], (asked) => this.take(asked, 'refuse'));
    return this;
  }

  /** A command from a GM's own log. History is taken as it was: a broken rule is a finding, not a refusal. */
  import(command: unknown, origin: Origin): void {
    completed(this.take(this.readImported(command), 'find', { origin }));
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
    this.checkAllowed({ handler: this.handlers.get('amend')!, command });
    const replaced = { places, events: ledger.corrections.liveAt(places).map((event) => ledger.placed(event)) };
    const events = replacing.decide(commands, replaced, this.scopeOf('find'));
    const data: Amendment = { seq: places[0]!.seq, replaces: places.map(({ seq }) => seq), events };
    const character = subjectOf([...places, ...events], undefined);
    const withNotes = { note: command.note, gmNote: command.gmNote };
    this.writer.write(
      { type: AMEND, character, day: ledger.campaign.today, data, withNotes },
      command,
      ledger.head + 1,
      { origin },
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

  private *forEach(given: readonly unknown[], task: (asked: ReadCommand) => Task): Task {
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
      for (index of commands.keys()) yield* task(commands[index]!);
    } catch (error) {
      throw inBatch(error, index, given.length);
    }
  }

  private checkAllowed(asked: ReadCommand): void {
    checkPermitted(this.ledger, this.context.actor, asked);
    if (this.ledger.settings.archived && asked.handler.type !== 'configure' && !this.context.isHypothetical)
      throw refused('archived', 'The campaign is archived. A GM can bring it back into play with configure.');
  }

  /** One of the request's own commands, with whatever follows from it. */
  private *take(asked: ReadCommand, strictness: Strictness, source: Source = {}): Task {
    const { command } = asked;
    this.checkAllowed(asked);
    if (command.type === 'propose') yield* this.tryOut((command as Propose).commands);
    const { rolls } = this;
    this.approval?.beforeCommand(asked);
    yield* this.carryOut(asked, strictness, source);
    this.approval?.afterCommand(asked, this.rolls > rolls);
    if (command.type !== 'approve') return;
    const proposal = this.ledger.entry((command as Decide).seq)!;
    const approved = command.override ? 'override' : strictness;
    yield* this.forEach(proposedIn(proposal), (each) => this.carryOut(each, approved, { ...source, proposal }));
  }

  /** What is proposed must be possible now. */
  private *tryOut(commands: readonly AnyCommand[]): Task {
    const { actor } = this.context;
    checkRoomToPropose(this.ledger, actor);
    const trial = new Recorder(this.ledger, this.context);
    yield* trial.forEach(commands, (asked) => {
      checkProposable(trial.ledger, actor, asked);
      return trial.carryOut(asked, 'refuse', {});
    });
  }

  private *carryOut(asked: ReadCommand, usual: Strictness, source: Source): Task {
    const { ledger } = this;
    const { actor, recordedAt } = this.context;
    const { handler, command } = asked;
    const scope = this.scopeOf(command.override ? 'override' : usual);
    const place: Place = { ledger, first: Infinity, last: Infinity, recordedAt, replacing: [], reroll: false };
    const first = ledger.head + 1;
    const planStep = isDecider(handler)
      ? stepTakenBy(ledger, { ...command }, source.proposal?.seq ?? first)
      : undefined;
    for (const decided of decide(asked, place, scope)) {
      const event = { ...decided, seq: ledger.head + 1 };
      const character = isDecider(handler) ? playedBy(event) : undefined;
      if (character !== undefined) checkReach(ledger, actor, event);
      this.approval?.beforeEvent(asked, event);
      const outcome = character && check(ledger.timeline(character).on(event.day), event, scope.strictness);
      // A proposal and a plan hold their commands as they were typed, and a correction is never amended.
      const needsGiven = event.type !== PLAN && !PROPOSAL_TYPES.has(event.type) && !CORRECTIONS.has(event.type);
      const opening = event.seq === first && needsGiven && { given: givenFor(ledger, asked, event), planStep };
      const corrected = this.writer.write({ ...decided, ...outcome, ...opening }, command, first, source);
      if (corrected.length > 0) this.followAttendance(corrected);
      yield;
    }
  }

  private followAttendance(corrected: readonly GameEvent[]): void {
    const { ledger } = this;
    for (const amendment of awardsFollowing(ledger, corrected, this.scopeOf('find')))
      this.writer.write({ ...amendment, type: AMEND, day: ledger.campaign.today }, {});
  }

  private scopeOf(strictness: Strictness): RequestScope {
    const roll = (sides: number): number => {
      this.rolls++;
      return this.context.roll(sides);
    };
    const { actor } = this.context;
    const mayRead = (id: string): boolean => readsAll(this.ledger, actor) || maySee(this.ledger, actor, id);
    return { handlers: this.handlers, strictness, roll, mayRead };
  }
}
