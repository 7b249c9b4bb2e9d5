import type { RuleSystem } from '../../ledger/system.js';
import type { Pool } from '../../ledger/system/rules.js';
import { ABILITIES } from '../common/abilities.js';
import { GOLD_POOL } from '../common/pools.js';
import { check } from './checks.js';
import { abandonCourse, finishCourse } from './courses.js';
import { beginPlay, buyImprovement, createCharacter, takeProficiency } from './creation.js';
import { additions, defaults } from './defaults.js';
import { demo } from './demo.js';
import { adjusting, importing } from './importing.js';
import { rollInsight } from './insight.js';
import { layout } from './layout.js';
import { mark, passTime } from './maintenance.js';
import { opposedCheck } from './opposed-checks.js';
import { parts } from './parts.js';
import { prospects } from './prospects.js';
import { errors, Rules, SCORES } from './rules.js';
import { attained, sheet } from './sheet.js';
import type { Student } from './state.js';
import { practice, train } from './training.js';

const POOLS: Record<string, Pool> = {
  gold: GOLD_POOL,
  proficiencies: {
    name: 'Proficiency slots',
    unit: 'slots',
    one: 'slot',
    decimals: 0,
    path: 'proficiencies',
    code: 'insufficient-points',
  },
  buildPoints: { name: 'Build points', unit: 'bp', decimals: 0, path: 'buildPoints', code: 'insufficient-points' },
};

export const percentile: RuleSystem<Rules, Student> = {
  id: 'percentile',
  name: 'Level-independent skills',
  summary: 'Percentile skills that grow by training and insight, and fade without use',
  rules: {
    shape: Rules,
    defaults,
    additions,
    catalogues: { skills: 'skill' },
    retroactiveOnly: ['tiers.*.from'],
    errors,
  },
  pools: () => POOLS,
  purse: { money: 'gold' },
  abilities: { ids: [...ABILITIES, 'luck'], ...SCORES },
  blank: () => ({ skills: new Map(), createdOn: 0, lastTrainingDay: -1 }),
  deciders: [
    createCharacter,
    takeProficiency,
    buyImprovement,
    beginPlay,
    check,
    opposedCheck,
    mark,
    practice,
    train,
    finishCourse,
    abandonCourse,
    rollInsight,
    adjusting.decider,
  ],
  passTime,
  sheet,
  attained,
  layout,
  parts,
  prospects,
  importing,
  demo,
};
