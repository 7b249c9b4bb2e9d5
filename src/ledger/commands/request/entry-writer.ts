import { pastLimit, type DaybookError } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { figure } from '../../../common/words.js';
import { sealed } from '../../entry/chain.js';
import type { Entry, GameEvent, Notes, Origin } from '../../entry/entry.js';
import { CHANGE_RULES, CORRECTIONS } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { checkCampaign } from './check-campaign.js';
import { checkDay } from './check.js';
import type { Decided } from './decide.js';
import type { Actor } from './permissions.js';

/** All that a request brings from the world outside the rules. */
export interface RequestContext {
  readonly actor: Actor;
  readonly recordedAt: string;
  readonly idempotency?: Entry['idempotency'];
  /** It only asks what would happen, as a report does, so an archived campaign answers too. */
  readonly isHypothetical?: boolean;
  /** An id that cannot be guessed. */
  newId(): string;
  roll(sides: number): number;
}

/** Where a command came from, if not straight from the request's actor. */
export interface Source {
  readonly origin?: Origin;
  /** The proposal that the actor has approved. */
  readonly proposal?: Entry;
}

export const tooMany = (most: number): DaybookError =>
  pastLimit(`One request records at most ${figure(most)} entries.`);

/** So that what is played now is what a store gives back later. */
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Signs and seals the events of one request, and appends them to a branch of the ledger. */
export class EntryWriter {
  /** Whether it has corrected an entry or changed a rule. */
  rewrites = false;
  /** The head before the request. */
  readonly start: number;
  private readonly request: string;

  constructor(
    readonly ledger: Ledger,
    private readonly context: RequestContext,
  ) {
    this.start = ledger.head;
    this.request = context.newId();
  }

  /**
   * Gives the events that the new entry corrects.
   * @param command the `seq` of the command's first entry, which alone stores its notes
   */
  write(
    event: Decided & Pick<Entry, 'planStep'>,
    notes: Notes,
    command = this.ledger.head + 1,
    { origin, proposal }: Source = {},
  ): readonly GameEvent[] {
    const { ledger, context } = this;
    const { actor } = context;
    const isCorrection = CORRECTIONS.has(event.type);
    this.checkRoom(isCorrection, origin ? LIMITS.entriesPerImport : LIMITS.entriesPerRequest);
    const { note, gmNote }: Notes = command > ledger.head ? notes : {};
    const { type, character, day, ...rest } = event;
    const entry = throughJson({
      // One order of fields makes few shapes of object, which are quicker to parse and to read.
      seq: ledger.head + 1,
      type,
      character,
      day,
      ...rest,
      recordedAt: context.recordedAt,
      actor: proposal ? proposal.actor : actor.name,
      actorId: proposal ? proposal.actorId : actor.id,
      approvedBy: proposal && actor.name,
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
