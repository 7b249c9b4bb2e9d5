import type { Ledger } from '../ledger.js';
import { balance } from '../system/character.js';

export interface Fund {
  readonly id: string;
  readonly name: string;
  readonly balance: number;
}

/** Now, or at the end of a day. */
export const fundsIn = (ledger: Ledger, day?: number): Fund[] =>
  ledger.holderIds().flatMap((id) => {
    const fund = ledger.log.isFund(id) ? ledger.character(id, day) : undefined;
    return fund ? { id, name: fund.name, balance: balance(fund, ledger.system.purse.money!) } : [];
  });
