import type { RuleSystem } from '../ledger/system.js';
import { custom } from './custom/index.js';
import { quick20 } from './quick20/index.js';

export const systems: readonly RuleSystem[] = [quick20, custom];
