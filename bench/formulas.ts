// What formulas cost in replay: the same commands under listed prices, and under formulas of three weights.
import { ledgerFrom } from '../src/ledger/commands/create-campaign.js';
import { custom } from '../src/systems/custom/index.js';
import { Game, seeded } from '../test/support/game.js';
import { PARTY } from './campaigns.js';
import { within } from './targets.js';
import { count, inTurns, printTable, timed } from './timing.js';

const SIZE = 100_000;
const TRAITS = count(40).map((index) => `skill-${index}`);

const PRICES = {
  flat: { cost: { flat: 6 } },
  'By clan': { cost: { formula: 'rank * IF(favoured, 5, 7)' } },
  'From a table, with a fraction': { cost: { formula: "INDEX('prices', CEIL(rank / 5)) * IF(favoured, 1, 1.5)" } },
  'From another trait, under a derived level': {
    cost: { formula: "IF(rank > rankOf('skill-0'), 2, 1) * rank" },
    max: "40 + value('level')",
  },
};

const rulesWith = (fields: object) => ({
  tables: { prices: [10, 15, 20, 30], levels: count(20).map((level) => 5_000 * level ** 2) },
  derived: { level: { name: 'Level', formula: "MATCH('levels', earned('xp'))" } },
  choices: { clan: { name: 'Clan', options: { wolf: { name: 'Wolf', favours: TRAITS.slice(0, 10) } } } },
  groups: { skills: fields },
  traits: Object.fromEntries(TRAITS.map((id) => [id, { name: id, group: 'skills' }])),
});

/** Half of the entries buy a rank, a quarter give points, and a quarter take ranks back. */
function entriesUnder(fields: object) {
  const [game, random] = [new Game(custom, rulesWith(fields)), seeded(1)];
  game.record(
    PARTY.map((character) => ({ type: 'create-character', character, name: character, choices: { clan: 'wolf' } })),
  );
  const round = () => {
    const about = { character: random.pick(PARTY), trait: random.pick(TRAITS) };
    return [
      { type: 'grant', character: about.character, pool: 'xp', amount: 500 },
      { type: 'raise', ...about },
      { type: 'raise', ...about },
      { type: 'lower', ...about, ranks: random.bool(0.05) ? 1 : 2 },
    ];
  };
  while (game.ledger.head < SIZE) game.record(count(250).flatMap(round));
  return game.ledger.storedEntries();
}

export async function formulas(): Promise<void> {
  const replays = Object.entries(PRICES).map(([name, fields]) => {
    const [first, ...rest] = entriesUnder(fields);
    async function replay() {
      const ledger = ledgerFrom([custom], first);
      for (const entry of rest) ledger.append(entry);
      return timed(() => PARTY.map((id) => ledger.sheet(id)));
    }
    return [name, replay];
  });
  const { flat, ...others } = await inTurns<string>(15, Object.fromEntries(replays));
  printTable(
    'Replay of 100,000 entries that are already in memory, with formulas and with a flat price',
    ['Price', 'Formula', 'Flat', 'As long', 'Target'],
    Object.entries(others).map(([name, time]) => within(name, time, flat, 1.5)),
  );
}
