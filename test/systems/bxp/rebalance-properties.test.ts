import { bxp } from '../../../src/systems/bxp/index.js';
import { Game, seeded, wait } from '../../support/game.js';
import { Improviser } from '../../support/histories.js';
import playtest from './playtest.js';
import { levels } from './table.js';

const SEEDS = Array.from({ length: Number(process.env.PROPERTY_RUNS ?? 12) }, (_, seed) => seed);

/** Long courses, so that days are forgiven, and one character with a history thick with changes and drains. */
function tangledHistory(seed) {
  const game = new Game(bxp, { training: { bxpPerDay: seed % 2 ? 200 : 60, weekDays: seed % 2 ? 7 : 3 } });
  const improviser = new Improviser(playtest, seeded(seed));
  const { random } = improviser;
  game.record(playtest.newCharacter('ada', random, game.ledger.rules()));
  const step = () => {
    const roll = random.die(100);
    if (roll <= 12) return improviser.ruleChange(game.ledger);
    if (roll <= 15) return { type: random.pick(['drain', 'restore-levels']), character: 'ada' };
    if (roll <= 25) return wait(game.ledger.clockOf('ada') - game.ledger.campaign.today + random.die(3));
    return roll <= 40 ? improviser.any(game.ledger) : improviser.play(game.ledger);
  };
  const play = (steps) => Array.from({ length: steps }, () => game.attempt(step()));
  return { game, improviser, play };
}

const everyDay = (game) =>
  Array.from({ length: game.ledger.clockOf('ada') + 1 }, (_, day) => game.ledger.sheet('ada', day)).filter(Boolean);

test.each(SEEDS)('keep-levels moves no level on any day, and conserves xp (seed %i)', (seed) => {
  const { game, improviser, play } = tangledHistory(seed);
  for (let round = 0; round < 4; round++) {
    play(25);
    const before = everyDay(game);
    game.attempt(improviser.ruleChange(game.ledger, 'keep-levels'));
    const after = everyDay(game);
    expect(after.map(levels)).toEqual(before.map(levels));
    expect(after.map(({ gold }) => gold)).toEqual(before.map(({ gold }) => gold));
    expect(
      after.flatMap((sheet) => playtest.conserved(sheet, {})).filter(([cameIn, isThere]) => cameIn !== isThere),
    ).toEqual([]);
  }
});

test.each(SEEDS)('no retroactive change makes a finding of a training day in a skill still held (seed %i)', (seed) => {
  const { game, improviser, play } = tangledHistory(seed);
  const UNLESS_LOST = ['not-ready', 'prerequisite', 'instructor-needed', 'fee-out-of-range'];
  const flawedDays = (codes) =>
    game
      .findings()
      .filter(({ seq, code }) => game.ledger.entry(seq).type === 'train.v1' && codes.includes(code))
      .map(({ seq }) => seq);
  for (let round = 0; round < 4; round++) {
    play(25);
    const before = flawedDays([...UNLESS_LOST, 'skill-not-known']);
    game.attempt(improviser.ruleChange(game.ledger, improviser.random.pick(['keep-levels', 'keep-spending'])));
    expect(flawedDays(UNLESS_LOST).filter((seq) => !before.includes(seq))).toEqual([]);
  }
});
