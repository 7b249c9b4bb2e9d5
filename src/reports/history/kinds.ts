import { CONFIGURE, entryType, PLAN, PROPOSAL_TYPES } from '../../ledger/entry/types.js';
import type { Row } from './row.js';

/** Whether it is a proposal, a decision, a plan or a setting: none of them happens in the game, or moves a sheet. */
export const isOutOfGame = ({ type }: Pick<Row, 'type'>): boolean =>
  [CONFIGURE, PLAN].includes(entryType(type)) || PROPOSAL_TYPES.has(entryType(type));
