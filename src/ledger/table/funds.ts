import type { Ledger } from '../ledger.js';
import { balance } from '../system/character.js';

export interface Fund {
  readonly id: string;
  readonly name: string;
  readonly balance: number;
}

export const fundsIn = (ledger: Ledger): Fund[] =>
  ledger.holderIds().flatMap((id) => {
    const fund = ledger.log.isFund(id) ? ledger.timeline(id).end().character : undefined;
    return fund ? { id, name: fund.name, balance: balance(fund, ledger.system.purse.money!) } : [];
  });
