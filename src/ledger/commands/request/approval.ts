import { counted } from '../../../common/words.js';
import type { GameEvent } from '../../entry/entry.js';
import { playedBy } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { isDecider } from '../campaign-command.js';
import type { ReadCommand } from './read.js';

/** A refusal records nothing, so a player could send a request again until its later commands suit the dice. */
const FOLLOWS_A_ROLL = 'a command that follows a roll';

/** What in a player's command rests on their own word, if anything: "a typed die". */
export function claimIn(ledger: Ledger, { handler, command }: ReadCommand): string | undefined {
  const { character } = command;
  if (!isDecider(handler) || character === undefined) return undefined;
  // Such a command is refused, and a fund has none of the state that a system's `claim` reads.
  if (ledger.log.isFund(character) && !handler.takesFunds) return undefined;
  return handler.claim?.(command, {
    rules: ledger.rules(character),
    character: ledger.character(character),
    creation: ledger.timeline(character).events.at(0),
  });
}

/** Watches a player's request as it is decided, and says whether it must wait for the GM. */
export class Approval {
  /** What the GM is asked to approve: "a typed die". */
  reason?: string;
  /** The type of the latest command for which the ledger has rolled. */
  private rolledFor?: string;

  constructor(private readonly ledger: Ledger) {}

  beforeCommand({ handler, command }: ReadCommand): void {
    const { character, type } = command;
    if (this.rolledFor && type === 'propose') this.reason ??= FOLLOWS_A_ROLL;
    if (!isDecider(handler) || character === undefined) return;
    this.reason ??= claimIn(this.ledger, { handler, command });
    if (!this.rolledFor) return;
    const isBeingMade = (this.ledger.character(character)?.status ?? 'creating') === 'creating';
    if (type !== this.rolledFor || !isBeingMade) this.reason ??= FOLLOWS_A_ROLL;
  }

  beforeEvent({ command }: ReadCommand, event: GameEvent): void {
    const { ledger } = this;
    const character = playedBy(event);
    if (character === undefined || event.day <= ledger.clockOf(character)) return;
    // Money arrives no earlier than it is given, and the days between can cost its receiver a skill or a course.
    if (character !== command.character) this.reason ??= "moving another character's clock";
    const { downtime } = ledger.settings;
    if (event.day > ledger.campaign.today + downtime)
      this.reason ??= `more than ${counted(downtime, 'day')} past today`;
  }

  afterCommand({ handler, command: { character, type } }: ReadCommand, rolled: boolean): void {
    const { ledger } = this;
    if (rolled) this.rolledFor = type;
    if (ledger.settings.approval !== 'all' || !isDecider(handler) || type === 'note') return;
    if (ledger.timeline(character!).end().character?.status !== 'creating')
      this.reason ??= 'every request at this table';
  }
}
