import { LIMITS } from '../../common/limits.js';
import { figure, inUnit } from '../../common/words.js';
import { dryRun } from '../../ledger/commands/request/dry-run.js';
import type { Entry } from '../../ledger/entry/entry.js';
import { CHANGE_RULES } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { balance } from '../../ledger/system/character.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { legendOf } from '../sheets/readings.js';

export interface Remedy {
  readonly label: string;
  readonly command: AnyCommand;
}

function* debtsCovered(ledger: Ledger, findings: readonly Finding[]): Generator<Remedy> {
  const { xp, money } = ledger.system.purse;
  for (const character of new Set(findings.map((finding) => finding.character))) {
    const debtor = ledger.character(character);
    if (!debtor) continue;
    for (const [pool, { code, ...unit }] of Object.entries(legendOf(ledger, character).pools)) {
      const owed = -balance(debtor, pool);
      if (owed <= 0 || !findings.some((each) => each.character === character && each.code === code)) continue;
      const label = `Give ${debtor.name} the ${inUnit(owed, unit)} owed`;
      if (pool === xp) yield { label, command: { type: 'award', character, xp: owed, day: debtor.day } };
      if (pool === money) yield { label, command: { type: 'adjust-gold', character, amount: owed } };
    }
  }
}

function causeTakenBack(ledger: Ledger, cause: Entry): Remedy[] {
  const { seq, type } = cause;
  if (ledger.corrections.voidedBy(seq)) return [];
  const undo = { label: `Undo the request of entry ${seq}`, command: { type: 'undo', seq } };
  if (type !== CHANGE_RULES) return [undo];
  const change = { type: 'change-rules', mode: 'from-now' };
  const fromNow = { label: 'Make the change apply from now on only', command: { type: 'amend', seq, with: change } };
  // The rules may have come to rest on the change, or allow it no such mode.
  return [fromNow, undo].filter(({ command }) => !dryRun(ledger, command).refusal);
}

/** Commands that would each mend a group of findings, or some of it. */
export function remediesFor(ledger: Ledger, cause: Entry, findings: readonly Finding[]): Remedy[] {
  const entries = [...new Set(findings.map(({ seq }) => seq))].slice(0, LIMITS.entriesPerRequest);
  const those = entries.length > 1 ? `these ${figure(entries.length)} entries` : `entry ${entries[0]}`;
  return [
    ...(entries.includes(cause.seq) ? [] : causeTakenBack(ledger, cause)),
    ...debtsCovered(ledger, findings),
    { label: `Void ${those}`, command: { type: 'void', entries } },
    { label: `Let ${those} stand`, command: { type: 'waive', entries } },
  ];
}
