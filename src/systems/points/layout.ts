import { capitalised } from '../../common/words.js';
import type { Figure } from '../../ledger/system/figure.js';
import type { Layout, TableSection } from '../../ledger/system/layout.js';
import { abilitiesSection } from '../common/abilities.js';
import { guide } from './guide.js';
import { SAVE_NAMES, SAVES, TRADITIONS, type Tradition } from './rules/terms.js';

const hitDice: Figure = { label: 'Hit dice', path: 'hitDice' };
const negativeLevels: Figure = { label: 'Negative levels', path: 'negativeLevels' };
const vitality: Figure = { label: 'Vitality', path: 'vitality' };
const baseAttack: Figure = { label: 'Base attack', path: 'baseAttack', signed: true };
const saves = SAVES.map((save): Figure => ({ label: SAVE_NAMES[save], path: `saves.${save}`, signed: true }));
const casterLevels = TRADITIONS.map((tradition): Figure => ({
  label: `${capitalised(tradition)} caster level`,
  path: `casterLevels.${tradition}`,
}));
const xp: Figure = { label: 'Unspent xp', path: 'xp.unspent' };
const tp: Figure = { label: 'Unspent TP', path: 'tp.unspent' };
const gold: Figure = { label: 'Gold', path: 'gold' };

const spellSections = (tradition: Tradition): TableSection[] => [
  {
    title: `${capitalised(tradition)} spells`,
    rows: `spells.${tradition}.levels`,
    columns: [
      { label: 'Slots', path: 'slots' },
      { label: 'Known', path: 'known' },
      { label: 'Spells', path: 'spells' },
    ],
  },
  {
    title: `${capitalised(tradition)} spell-like abilities`,
    rows: `spells.${tradition}.spellLike`,
    columns: [
      { label: 'Level', path: 'level' },
      { label: 'A day', path: 'perDay' },
    ],
  },
];

export const layout: Layout = {
  headline: [hitDice, vitality, xp, tp, gold],
  guide,
  sections: [
    abilitiesSection,
    {
      title: 'Level',
      figures: [
        hitDice,
        { label: 'Xp spent', path: 'xp.spent', outOf: 'xp.nextHitDie' },
        { label: 'Effective level', path: 'effectiveLevel' },
        negativeLevels,
        { label: 'Temporary drains', path: 'temporaryLevels' },
        { label: 'Ability raises to take', path: 'abilityRaises' },
      ],
    },
    {
      title: 'Points',
      figures: [
        xp,
        tp,
        { label: 'Free TP', path: 'tp.free' },
        { label: 'Skill points', path: 'skillPoints' },
        { label: 'Divine points', path: 'divinePoints' },
        { label: 'Innate points', path: 'innatePoints.unspent' },
        gold,
      ],
    },
    { title: 'Combat', figures: [vitality, baseAttack, ...saves] },
    {
      title: 'Against the caps on xp',
      figures: [
        { label: 'Base attack', path: 'baseAttackExact', outOf: 'caps.baseAttack' },
        ...SAVES.map((save) => ({ label: SAVE_NAMES[save], path: `savesExact.${save}`, outOf: 'caps.save' })),
        { label: 'Standard feats', path: 'standardFeats', outOf: 'caps.standardFeats' },
        { label: 'Most ranks', path: 'caps.ranks' },
        { label: 'Highest caster level', path: 'caps.casterLevel' },
      ],
    },
    {
      title: 'Magic',
      figures: [
        ...casterLevels,
        { label: 'Spiritual energy', path: 'spiritualEnergy' },
        { label: 'Domain slots', path: 'domains.slots' },
        { label: 'Domain spontaneity', path: 'domains.spontaneous' },
        { label: 'Bardic spell level', path: 'bard.highestLevel' },
        { label: 'Bardic spells to learn', path: 'bard.spellsToLearn' },
        { label: 'Bardic music a day', path: 'bard.musicPerDay' },
      ],
    },
    {
      title: 'Skills',
      rows: 'skills',
      columns: [
        { label: 'Ranks', path: 'ranks' },
        { label: 'Bonus', path: 'bonus', signed: true },
      ],
      commands: { field: 'skill', types: ['buy', 'use-skill'] },
    },
    {
      title: 'Feats',
      rows: 'feats',
      columns: [
        { label: 'Kind', path: 'kind' },
        { label: 'Taken', path: 'count' },
        { label: 'Effect', path: 'effect' },
      ],
    },
    ...TRADITIONS.flatMap(spellSections),
    { title: 'Domains', rows: 'domains.names', columns: [] },
    { title: 'Cross-class skills', rows: 'listedSkills.crossClass', columns: [] },
    { title: 'Restricted skills', rows: 'listedSkills.restricted', columns: [] },
    {
      title: 'Training',
      rows: 'training',
      columns: [{ label: 'Tied TP', path: 'points' }],
      progress: [{ label: 'Next point (%)', path: 'percent', outOf: 'percentNeeded' }],
      commands: { field: 'subject', types: ['train'] },
    },
  ],
  levels: [
    hitDice,
    negativeLevels,
    vitality,
    baseAttack,
    ...saves,
    ...casterLevels,
    { label: 'ranks', path: 'skills.*.ranks' },
  ],
};
