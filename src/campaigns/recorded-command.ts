import { characterId, flag, Optional } from '../common/shape/index.js';
import { isRoll } from '../ledger/commands/amend/recall.js';
import { recordedAt } from '../ledger/commands/amend/recorded.js';
import { handlersOf } from '../ledger/commands/handlers.js';
import type { Ledger } from '../ledger/ledger.js';
import type { AnyCommand } from '../ledger/system/command.js';

export class RecordedQuery {
  @Optional(flag(), 'The whole command that wrote the entry') whole?: boolean;
  @Optional(characterId(), "Whose line, where an amendment has put several in the entry's place") character?: string;
}

/** What an Amend form opens with. Sent back as it is, it changes nothing. */
export interface RecordedCommand {
  readonly command: AnyCommand;
  /** The entries that an amendment would replace. */
  readonly entries: readonly number[];
  /** Whether that is all of their command. A transfer always goes whole. */
  readonly whole: boolean;
  /** Whether it holds dice, which an amendment keeps unless it is told to roll again. */
  readonly hasDice: boolean;
}

export function recordedCommand(ledger: Ledger, seq: number, query: RecordedQuery): RecordedCommand {
  const { handler, shown, places, whole, events } = recordedAt(ledger, handlersOf(ledger.system), { seq, ...query });
  const hasDice = events.some(({ data }) =>
    Object.entries(data as object).some(([name, value]) => name === 'rolls' || isRoll(value)),
  );
  return { command: { type: handler.type, ...shown }, entries: places.map((place) => place.seq), whole, hasDice };
}
