// A player sends whatever the schemas allow, under the default settings, and no GM approves anything. What counts as a
// gain is said of each system's sheet, in its playtest, and never read from a command's `claim`.
import { handlersOf } from '../../src/ledger/commands/handlers.js';
import { SEEDS } from '../proofs/seeds.js';
import { playtestsWithFormulas } from '../support/playtests.js';
import { faultsOf } from './player-alone/faults.js';
import { LonePlayer } from './player-alone/lone-player.js';

const STEPS = 200;

function* turnsOf(subject) {
  for (const seed of SEEDS) {
    const player = new LonePlayer(subject, seed);
    for (let step = 0; step < STEPS; step++) yield { seed, step, ...player.turn() };
  }
}

afterEach(() => jest.restoreAllMocks());

// Only the rules with formulas reach every command of `custom`.
describe.each(playtestsWithFormulas.filter(({ id }) => id !== 'custom'))('a player alone in $id', (subject) => {
  const handlers = [...handlersOf(subject.system).values()];

  test('gains only what the rules give, moves no other sheet but by a transfer, and cannot undo a roll', () => {
    const reached = new Set();
    for (const turn of turnsOf(subject)) {
      const { seed, step, command, entries } = turn;
      expect({ seed, step, command, faults: [...faultsOf(turn, subject)] }).toEqual({
        seed,
        step,
        command,
        faults: [],
      });
      if (entries) reached.add(command.type);
    }
    const missed = handlers.filter(({ role, type }) => role === 'player' && !reached.has(type));
    // A few commands need a state that random play seldom reaches.
    expect(missed.length).toBeLessThanOrEqual(2);
  });

  const { slowClaims = [] } = subject.playtest.gains;
  // This shows that the play and its judge are sharp enough to notice.
  for (const decider of subject.system.deciders.filter(({ claim, type }) => claim && !slowClaims.includes(type))) {
    test(`is caught if ${decider.type} declares no claim`, () => {
      jest.spyOn(decider, 'claim').mockReturnValue(undefined);
      let fault;
      for (const turn of turnsOf(subject)) {
        if (turn.command.type === decider.type) [fault] = faultsOf(turn, subject);
        if (fault) break;
      }
      expect(fault).toBeDefined();
    });
  }
});
