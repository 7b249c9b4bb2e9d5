import type { Figure } from '../../ledger/system/figure.js';
import type { Layout } from '../../ledger/system/layout.js';
import { ABILITIES, abilitiesSection, ABILITY_NAMES } from '../common/abilities.js';
import { guide } from './guide.js';
import { SAVES, STAT_NAMES, type Save } from './state.js';

const plain = (label: string, path: string): Figure => ({ label, path });
const bonus = (label: string, path: string): Figure => ({ label, path, signed: true });

const level = plain('Level', 'level');
const hp = { label: 'HP', path: 'hp.current', outOf: 'hp.max' };
const chi = { label: 'Chi', path: 'chi.current', outOf: 'chi.max' };
const skillPoints = plain('Skill points', 'skillPoints');
const cash = plain('Cash', 'cash');
const saves = (Object.keys(SAVES) as Save[]).map((save) => bonus(STAT_NAMES[save], `saves.${save}`));

export const layout: Layout = {
  headline: [level, hp, chi, skillPoints, cash],
  guide,
  sections: [
    { title: 'Character', figures: [plain('Profession', 'profession'), level, cash] },
    {
      title: 'Skill points',
      figures: [
        plain('Unspent', 'skillPoints'),
        plain('Earned', 'skillPointsEarned'),
        plain('Spent', 'skillPointsSpent'),
        plain('Free training ranks', 'freeRanks'),
        plain('Karma dice', 'karmaDice'),
      ],
    },
    { title: 'Scores to assign', rows: 'rolls', columns: [] },
    abilitiesSection,
    {
      title: 'Ability bonuses',
      figures: ABILITIES.map((ability) => bonus(ABILITY_NAMES[ability], `bonuses.${ability}`)),
    },
    {
      title: 'Health',
      figures: [
        hp,
        chi,
        plain('Chi an hour', 'chi.perHour'),
        plain('Condition', 'condition'),
        plain('Losing HP', 'losingHp'),
      ],
    },
    { title: 'Saves', figures: saves },
    {
      title: 'Combat',
      figures: [
        plain('Attack', 'attackLines.base'),
        plain('Melee or thrown', 'attackLines.melee'),
        plain('Ranged', 'attackLines.ranged'),
        plain('Defense', 'defense'),
        plain('Flat-footed', 'flatFootedDefense'),
        bonus('Initiative', 'initiative'),
        bonus('With Dexterity', 'initiativeWith.dex'),
        bonus('With Charisma', 'initiativeWith.cha'),
      ],
    },
    {
      title: 'Movement',
      figures: [
        plain('Score', 'movement'),
        plain('Feet an action', 'feet.perAction'),
        plain('Feet a round, running', 'feet.runPerRound'),
      ],
    },
    {
      title: 'Training',
      rows: 'training',
      columns: [
        plain('Tier', 'tier'),
        plain('Ranks', 'ranks'),
        bonus('Bonus', 'bonus'),
        plain('Ability', 'ability'),
        bonus('Roll', 'roll'),
      ],
      commands: { field: 'class', types: ['spend', 'train'] },
    },
    {
      title: 'Powers',
      rows: 'powers',
      columns: [level, plain('Chi', 'chi'), plain('In effect', 'inEffect')],
      commands: { field: 'power', types: ['use-power', 'end-power', 'spend', 'train'] },
    },
    {
      title: 'Courses under way',
      rows: 'courses',
      columns: [plain('Method', 'method')],
      progress: [{ label: 'Days', path: 'done', outOf: 'length' }],
    },
    {
      title: 'Flaws',
      rows: 'flaws',
      columns: [plain('Severity', 'severity'), plain('Points', 'points'), plain('Effects', 'effects')],
      commands: { field: 'flaw', types: ['remove-flaw'] },
    },
    {
      title: 'Equipment',
      rows: 'equipment',
      columns: [
        plain('Kind', 'kind'),
        plain('Trained', 'trained'),
        plain('Attacks', 'attacks'),
        bonus('In melee', 'inMelee'),
        bonus('Main hand of two', 'mainHand'),
        bonus('Off hand', 'offHand'),
      ],
      commands: { field: 'item', types: ['unequip'] },
    },
  ],
  levels: [level, plain('ranks', 'training.*.ranks'), plain('level', 'powers.*.level')],
};
