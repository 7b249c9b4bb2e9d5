import type { AnyCommand } from '../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../ledger/system/demo.js';
import { assignment } from './prospects.js';

const TABLE = [
  { character: 'brannoc', name: 'Brannoc', class: 'knight-of-fortune', learns: 'bodyguard' },
  { character: 'ysolde', name: 'Ysolde', class: 'knight-of-fortune', learns: 'second-wind' },
  { character: 'pell', name: 'Pell', class: 'adventurer', learns: 'wall-crawler' },
  { character: 'odile', name: 'Odile', class: 'adventurer', learns: 'old-tongues' },
];
const present = TABLE.map(({ character }) => character);

const SESSIONS = [
  { title: 'The bell under the hill', date: '2026-04-03', loot: { item: 'mending-salve' } },
  {
    title: 'Rats in the belfry',
    date: '2026-04-04',
    loot: { name: 'Verdigris Clapper', effect: 'hums near the bell' },
  },
  { title: 'The last toll', date: '2026-04-05', loot: { item: 'moon-blade' } },
];

function* delve(campaign: DemoContext, character: string): Generator<AnyCommand> {
  yield { type: 'damage', character, amount: campaign.random.integer(2, 7) };
  yield { type: 'first-aid', character };
  const meal = { type: 'use-item', character, item: 'rations' };
  if (!campaign.allows(meal)) yield { type: 'buy-item', character, item: 'rations', count: 4 };
  yield meal;
  const light = ['oil', 'torch']
    .map((item) => ({ type: 'use-item', character, item }))
    .find((use) => campaign.allows(use));
  if (light && campaign.random.bool()) yield light;
}

export const demo: Demo = {
  name: 'The Bell Under the Hill',
  *script(campaign) {
    yield { type: 'start-session', title: 'Characters', date: '2026-04-03' };
    yield TABLE.map(({ learns, ...hero }) => ({ type: 'create-character', ...hero }));
    for (const character of present) {
      yield { ...assignment(campaign.random.shuffle(campaign.sheet(character).rolls as number[])), character };
    }
    for (const { title, date, loot } of SESSIONS) {
      yield { type: 'start-session', title, date, present };
      for (const character of present) yield* delve(campaign, character);
      yield { type: 'gain-item', character: campaign.random.pick(present), ...loot };
      yield {
        type: 'award',
        mode: 'each',
        present,
        xp: campaign.random.integer(2, 4) * 50,
        gold: campaign.random.integer(4, 12),
      };
      yield { type: 'advance-time', days: 1 };
    }
    yield TABLE.map(({ character, learns }) => ({ type: 'grant-ability', character, ability: learns }));
  },
};
