import { dryRun } from '../../ledger/commands/request/dry-run.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { chargedFor } from '../history/amounts.js';
import type { Amounts } from '../history/row.js';

export interface Missing {
  readonly code: string;
  readonly message: string;
}

/** What a command would take. */
export interface Trial {
  /** Every rule that would refuse it. With none, it can be done now. */
  readonly missing: readonly Missing[];
  /** How its character's pools would move. Where dice decide, only the price is known. */
  readonly moved: Amounts;
  /** The days of training that it would take. */
  readonly days: number;
}

/** `after` has the command in it even if a rule refuses it, unless not even a GM could record it. */
export function tried(ledger: Ledger, command: AnyCommand): Trial & { after: Ledger; rolled: boolean } {
  const plain = dryRun(ledger, command);
  const { code, message, details } = plain.refusal ?? {};
  // With the rules set aside, a refused command still shows its price.
  const { after = ledger, rolled = false } = details?.overridable
    ? dryRun(ledger, { ...command, override: true, note: 'A trial' })
    : plain;
  const entries = after.entries(ledger.head).filter(({ character }) => character === command.character);
  return {
    missing: details ? ((details.flaws ?? [{ code, message }]) as Trial['missing']) : [],
    moved: Object.fromEntries(Object.entries(chargedFor(entries)).filter(([, amount]) => !rolled || amount < 0)),
    days: entries.filter((entry) => ledger.deciders.isTraining(entry)).length,
    after,
    rolled,
  };
}

export const lacks = ({ missing }: Pick<Trial, 'missing'>): string => missing.map(({ message }) => message).join(' ');
