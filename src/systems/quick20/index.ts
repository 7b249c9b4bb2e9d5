import type { RuleSystem } from '../../ledger/system.js';
import type { Pool } from '../../ledger/system/rules.js';
import { ABILITIES } from '../common/abilities.js';
import { assignScores, beginPlay, createCharacter } from './creation.js';
import { defaults } from './defaults.js';
import { demo } from './demo.js';
import { equip, unequip } from './equipment.js';
import { removeFlaw, takeFlaw } from './flaws.js';
import { damage, heal, rest, stabilize } from './health.js';
import { adjusting, importing } from './importing.js';
import { spendKarma } from './karma.js';
import { layout } from './layout.js';
import { levelUp } from './levels.js';
import { parts } from './parts.js';
import { endPower, meditate, usePower } from './powers.js';
import { prospects } from './prospects.js';
import { errors } from './rule-errors.js';
import { Rules } from './rules.js';
import { attained, sheet } from './sheet.js';
import { spend } from './spending.js';
import { blank, CASH, SKILL_POINTS, type State } from './state.js';
import { train } from './training.js';

const POOLS: Record<string, Pool> = {
  [SKILL_POINTS]: {
    name: 'Skill points',
    unit: 'skill points',
    one: 'skill point',
    decimals: 0,
    path: 'skillPoints',
    code: 'insufficient-points',
  },
  [CASH]: { name: 'Cash', unit: 'dollars', one: 'dollar', decimals: 2, path: 'cash', code: 'insufficient-gold' },
};

export const quick20: RuleSystem<Rules, State> = {
  id: 'quick20',
  name: 'Quick D20',
  summary: 'A classless d20 game: each level gives skill points for statistics, training, chi powers or karma',
  rules: {
    shape: Rules,
    defaults,
    catalogues: { classes: 'class', powers: 'power', equipment: 'item' },
    errors,
  },
  pools: () => POOLS,
  purse: { money: CASH },
  abilities: { ids: ABILITIES, min: 1, max: 30 },
  blank,
  deciders: [
    createCharacter,
    assignScores,
    beginPlay,
    spend,
    takeFlaw,
    removeFlaw,
    levelUp,
    spendKarma,
    train,
    damage,
    heal,
    stabilize,
    rest,
    usePower,
    endPower,
    meditate,
    equip,
    unequip,
    adjusting.decider,
  ],
  sheet,
  attained,
  layout: () => layout,
  parts,
  prospects,
  importing,
  demo,
};
