import type { Importing } from '../../ledger/system/importing.js';
import { adjustPoints } from '../common/adjust-points.js';
import type { Rules } from './rules.js';
import type { Student } from './state.js';

export const adjusting = adjustPoints<Rules, Student>({
  buildPoints: { unit: 'bp', spend: (_, amount, context) => context.pay('buildPoints', amount, 'This') },
});

/** Ratings come from dice and courses, not from points, so no table's row can stand for one. */
export const importing: Importing<Rules, Student> = { move: adjusting.move };
