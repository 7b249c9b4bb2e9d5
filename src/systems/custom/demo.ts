import type { AnyCommand } from '../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../ledger/system/demo.js';
import { ifAllowed } from '../common/demo.js';
import type { Rules } from './rules/shape.js';

const rules: Partial<Rules> = {
  pools: { xp: { name: 'xp', start: 20 }, gold: { name: 'crowns', start: 30, decimals: 2 } },
  traits: {
    brawn: { name: 'Brawn', group: 'attributes', cost: { perRank: 4 }, start: 1, max: 5 },
    wits: { name: 'Wits', group: 'attributes', cost: { perRank: 4 }, start: 1, max: 5 },
    sailing: { name: 'Sailing', group: 'skills', cost: { perRank: 2 }, max: 6 },
    cutlass: { name: 'Cutlass', group: 'skills', cost: { perRank: 2 }, max: 6, trainingDays: 3 },
    haggling: { name: 'Haggling', group: 'skills', cost: { perRank: 2 }, max: 6 },
    navigation: {
      name: 'Navigation',
      group: 'skills',
      cost: { table: [4, 6, 10] },
      requires: [{ trait: 'sailing', level: 2 }],
    },
    'weather-lore': { name: 'Weather lore', cost: { doubling: 3 }, max: 4, trainingDays: 5 },
    'ship-share': { name: 'Share in the ship', pool: 'gold', cost: { flat: 120 }, max: 8 },
    wanted: { name: 'Wanted ashore', group: 'flaws', cost: { flat: -6 }, max: 1 },
  },
  limits: { flaws: { traits: 1 } },
};

const CREW = [
  { character: 'maren', name: 'Maren Tull', aims: ['sailing', 'navigation', 'wits', 'ship-share'] },
  { character: 'osric', name: 'Osric the Lesser', aims: ['cutlass', 'brawn', 'sailing'] },
  { character: 'ysolde', name: 'Ysolde', aims: ['weather-lore', 'haggling', 'wits', 'ship-share'] },
];

const VOYAGES = [
  'A berth on the Petrel',
  'Salt for Karrow',
  'The customs cutter',
  'Becalmed',
  'What the wreck held',
  'A pilot for the Teeth',
  'The harbourmaster’s price',
  'Winter moorings',
  'The long way round',
  'Home with the tide',
];

function* shoreLeave(campaign: DemoContext): Generator<AnyCommand> {
  for (const { character, aims } of CREW) {
    const upkeep = {
      type: 'spend',
      character,
      pool: 'gold',
      amount: campaign.random.integer(8, 30) / 2,
      note: 'Bed and board',
    };
    yield* ifAllowed(campaign, upkeep);
    for (const trait of campaign.random.sample(aims, 2)) {
      for (const type of ['raise', 'train']) yield* ifAllowed(campaign, { type, character, trait });
    }
  }
}

function* script(campaign: DemoContext): Generator<AnyCommand | AnyCommand[]> {
  const present = CREW.map(({ character }) => character);
  for (const [index, title] of VOYAGES.entries()) {
    const date = `2026-${String(index + 1).padStart(2, '0')}-14`;
    yield { type: 'start-session', title, date, ...(index > 0 && { present }) };
    if (index === 0) {
      yield CREW.map(({ character, name }) => ({ type: 'create-character', character, name }));
      yield { type: 'raise', character: 'osric', trait: 'wanted', note: 'A matter of some horses' };
    }
    yield { type: 'advance-time', days: campaign.random.integer(12, 25) };
    yield { type: 'award', xp: campaign.random.integer(6, 11), gold: campaign.random.integer(25, 70), note: title };
    if (index === 4) yield { type: 'lower', character: 'osric', trait: 'wanted', note: 'Pardoned for the salvage' };
    if (index === 6) {
      const patch = { traits: { sailing: { cost: { perRank: 1 } } } };
      yield { type: 'change-rules', mode: 'keep-levels', patch, note: 'Everyone aboard should afford to sail' };
    }
    yield* shoreLeave(campaign);
  }
}

export const demo: Demo = { name: 'The Petrel’s Crew', rules, script };
