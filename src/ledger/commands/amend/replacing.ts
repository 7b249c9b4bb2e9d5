// The one place where commands are decided in the place of old entries, for `amend` and for an edited import.
import { pastLimit, refused } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import { figure } from '../../../common/words.js';
import type { Entry, GameEvent } from '../../entry/entry.js';
import { entryType, playedBy, PROPOSAL_TYPES, TRANSFER } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { RequestScope } from '../campaign-command.js';
import { check } from '../request/check.js';
import { decide, type Decided, type Place } from '../request/decide.js';
import type { ReadCommand } from '../request/read.js';

export interface Replaced {
  readonly places: readonly Entry[];
  /** What is live there. */
  readonly events: readonly GameEvent[];
  readonly reroll?: boolean;
}

/** A branch of the ledger without some entries' events. Their replacements are decided on it, one after another. */
export class Replacing {
  readonly ledger: Ledger;

  constructor(base: Ledger, places: readonly Entry[]) {
    this.ledger = base.branch();
    const seqs = new Set(places.map(({ seq }) => seq));
    for (const character of new Set(base.corrections.liveAt(places).flatMap((event) => playedBy(event) ?? [])))
      this.ledger.timeline(character).remove(({ seq }) => seqs.has(seq));
  }

  /** The events that some commands make there. Only an impossible one is refused. */
  decide(commands: readonly ReadCommand[], replaced: Replaced, scope: RequestScope): GameEvent[] {
    const { ledger } = this;
    const { places, events: replacing, reroll = false } = replaced;
    const [{ seq: first, recordedAt }, last] = [places[0]!, places.at(-1)!.seq];
    const types = [...places.map(({ type }) => type), ...commands.map(({ handler }) => entryType(handler.type))];
    if (types.some((type) => PROPOSAL_TYPES.has(type)))
      throw refused('not-amendable', 'Only the notes of a proposal or a decision can be amended. Undo it instead.');
    const place: Place = { ledger, first, last, recordedAt, replacing, reroll };
    const events: GameEvent[] = [];
    for (const command of commands) {
      for (const decided of decide(command, place, scope)) {
        if (events.length === LIMITS.entriesPerRequest)
          throw pastLimit(`An amendment stands for at most ${figure(LIMITS.entriesPerRequest)} entries.`);
        const event = { seq: this.seqFor(decided, events.length, place), ...decided };
        const character = playedBy(event);
        const timeline = character === undefined ? undefined : ledger.timeline(character);
        const strictness = command.command.override ? 'override' : 'find';
        events.push({ ...event, ...(timeline && check(timeline.on(event.day, event.seq), event, strictness)) });
        timeline?.add(event);
      }
    }
    return events;
  }

  /**
   * A new event takes the entry of the old one that it answers to, so that voiding that entry still means that line or
   * that day. Both sides of a transfer share one, so that neither can go alone.
   */
  private seqFor({ type, character }: Decided, index: number, { first, replacing }: Place): number {
    const old = this.ledger.deciders.forType(type)?.decider.party
      ? replacing.find((event) => event.character === character)
      : replacing[index];
    return (type === TRANSFER ? replacing[0] : (old ?? replacing.at(-1)))?.seq ?? first;
  }
}
