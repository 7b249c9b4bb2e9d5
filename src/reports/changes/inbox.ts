import type { Ledger } from '../../ledger/ledger.js';
import type { AnyCommand, Role } from '../../ledger/system/command.js';
import { chargedFor } from '../history/amounts.js';
import { commandInWords } from '../history/command-words.js';
import { recordedRows } from '../history/recorded.js';
import type { Amounts } from '../history/row.js';

/** A proposal, as people read it. */
export interface Told {
  /** Whom it is for. */
  readonly name: string;
  /** With prices and results, unless it is refused or dice decide. */
  readonly sentences: readonly string[];
  /** How that character's pools would move, and what would be left in those. */
  readonly moved: Amounts;
  readonly left: Amounts;
}

/** @param after the ledger with the proposal approved, unless that is refused */
export function told(
  { commands, rolled }: { readonly commands: readonly AnyCommand[]; readonly rolled?: boolean },
  before: Ledger,
  after: Ledger | undefined,
  role: Role,
): Told {
  const id = commands[0]!.character as string;
  const { character } = (after ?? before).timeline(id).end();
  const entries =
    after
      ?.entries(before.head + 1)
      .filter((entry) => commands.some((command) => command.character === entry.character)) ?? [];
  const charged = Object.entries(chargedFor(entries.filter((entry) => entry.character === id)));
  const moved = charged.filter(([, amount]) => !rolled || amount < 0);
  return {
    name: character?.name ?? (commands[0]!.name as string | undefined) ?? id,
    sentences:
      after && !rolled
        ? recordedRows(after, entries, role).map(({ sentence }) => sentence)
        : commands.map((command) => commandInWords(before, command)),
    moved: Object.fromEntries(moved),
    left: Object.fromEntries(moved.map(([pool]) => [pool, character!.pools.get(pool) ?? 0])),
  };
}
