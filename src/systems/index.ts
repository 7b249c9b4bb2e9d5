import type { RuleSystem } from '../ledger/system.js';
import { bxp } from './bxp/index.js';
import { custom } from './custom/index.js';
import { heartbreaker } from './heartbreaker/index.js';
import { percentile } from './percentile/index.js';
import { points } from './points/index.js';
import { quick20 } from './quick20/index.js';

export const systems: readonly RuleSystem[] = [bxp, percentile, points, quick20, heartbreaker, custom];
