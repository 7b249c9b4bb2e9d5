import type { Importing } from '../../ledger/system/importing.js';
import { adjustPoints } from '../common/adjust-points.js';
import type { Rules } from './rules.js';
import type { Hero } from './state.js';

export const adjusting = adjustPoints<Rules, Hero>({
  xp: { unit: 'xp', spend: (_, amount, context) => context.pay('xp', amount, 'This') },
});

export const importing: Importing<Rules, Hero> = {
  move: ({ pool, amount }) =>
    pool === 'xp' && amount > 0 ? { type: 'grant-xp', amount } : adjusting.move({ pool, amount }),
};
