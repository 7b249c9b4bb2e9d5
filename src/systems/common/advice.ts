import { sum } from '../../common/amounts.js';
import type { AnyCommand } from '../../ledger/system/command.js';

/** Something that a player might do next. */
export interface Prospect {
  readonly label: string;
  readonly command: AnyCommand;
}

/** One of the terms that add up to a number on the sheet. */
export interface Part {
  readonly label: string;
  readonly value: number;
}

export const totalOf = (parts: readonly Part[]): number => sum(parts.map(({ value }) => value));
