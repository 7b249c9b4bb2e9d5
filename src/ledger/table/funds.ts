import { DaybookError } from '../../common/errors.js';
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

/** For a question that only a character has an answer to. */
export function mustNotBeFund({ log }: Ledger, id: string | undefined): void {
  if (id !== undefined && log.isFund(id))
    throw new DaybookError('not-found', 'unknown-character', `"${id}" is a fund, which has a history but no sheet.`);
}
