import type { RuleSystem } from '../ledger/system.js';
import { custom } from './custom/index.js';

export const systems: readonly RuleSystem[] = [custom];
