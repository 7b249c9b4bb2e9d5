import type { Pool } from '../../ledger/system/rules.js';

export const GOLD_POOL: Pool = { name: 'Gold', unit: 'gp', decimals: 2, path: 'gold', code: 'insufficient-gold' };
