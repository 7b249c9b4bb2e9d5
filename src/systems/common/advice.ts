import { sum } from '../../common/amounts.js';

export type { Prospect } from '../../ledger/system/views.js';

/** One of the terms that add up to a number on the sheet. */
export interface Part {
  readonly label: string;
  readonly value: number;
}

export const totalOf = (parts: readonly Part[]): number => sum(parts.map(({ value }) => value));
