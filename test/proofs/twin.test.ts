// Two campaigns get the same commands, but in one a command is mistyped and corrected at the end.
import { isDeepStrictEqual } from 'node:util';
import { ask } from '../reports/support.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';
import { SEEDS } from './seeds.js';

const numbersOf = (game) => {
  const { earners, sessions } = ask(game, 'fairness', { pool: game.system.purse.money });
  return {
    today: game.ledger.campaign.today,
    sheets: game.sheets(),
    earners,
    sessions,
    downtime: ask(game, 'downtime').trainees.map(({ character, days, moved }) => ({ character, days, moved })),
    bySession: sessions.map(({ number }) => ask(game, 'party', { session: number }).members.map(({ sheet }) => sheet)),
  };
};

/** What should have been typed (if anything), and what was. */
const MISTAKES = {
  'a passage of time': ({ random }) => [30, random.pick([3, 300])].map((days) => ({ type: 'advance-time', days })),
  'a passage of time too many': () => [undefined, { type: 'advance-time', days: 45 }],
  'an award': (_, [ada, bo, cy]) => [
    { type: 'award', gold: 601, mode: 'split', present: [ada, cy], remainderTo: cy },
    { type: 'award', gold: 900, mode: 'split', present: [ada, bo] },
  ],
  'a transfer': (_, [ada, bo, cy]) =>
    [bo, cy].map((to, amount) => ({ type: 'transfer', character: ada, to, amount: amount + 1 })),
  'a transfer too many': (_, [ada, bo]) => [undefined, { type: 'transfer', character: ada, to: bo, amount: 1 }],
  'a game session': (_, [ada, bo]) => [
    { type: 'start-session', title: 'The mill', date: '2025-03-01', present: [ada] },
    { type: 'start-session', title: 'The mil', date: '2025-01-03', present: [bo] },
  ],
  'a rule change': (improviser, _, ledger) => {
    const change = { ...improviser.ruleChange(ledger, 'keep-levels'), character: undefined };
    return [change, { ...change, mode: 'keep-spending' }];
  },
  "a game's own command too many": (improviser, _, ledger) => [undefined, [improviser.play(ledger)].flat()[0]],
};

/** What a command came to, apart from what the ledger derives. A correction leaves this as it was decided. */
const decided = (entries, dayOf) =>
  entries?.map(({ type, character, day, data: { today, ...data } }) => ({
    type,
    character,
    data,
    day: dayOf(day),
    today: today && dayOf(today),
  }));

function twins({ system, playtest }, seed, mistake) {
  const { game, improviser } = randomHistory(system, playtest, seed, 15);
  const party = game.ledger.characters();
  if (party.length < 3) return undefined;
  const lead = Math.max(...party.map((id) => game.ledger.clockOf(id))) - game.ledger.campaign.today;
  game.record([{ type: 'advance-time', days: lead + 1 }, { type: 'start-session' }]);
  game.record(party.map((character) => ({ type: 'adjust-gold', character, amount: 500 })));
  const [right, wrong] = [game.replayed(), game.replayed()];
  right.world = wrong.world = {
    ...game.world,
    random: { hex: game.world.random.hex.bind(game.world.random), die: () => 2 },
  };

  const [meant, typed] = MISTAKES[mistake](improviser, party, game.ledger);
  const written = wrong.attempt(typed);
  if (!written || (meant && !right.attempt(meant))) return undefined;
  const drift = wrong.ledger.campaign.today - right.ledger.campaign.today;

  let later = 0;
  for (let step = 0; step < 30; step++) {
    const command = improviser.random.bool(0.6) ? improviser.play(right.ledger) : improviser.shared(right.ledger);
    if (command.type === 'interrupt-training') continue;
    const [one, other] = [right, wrong].map((twin) => twin.replayed().attempt(command));
    // A command that the mistake itself changed, or had refused, was never the same command in both.
    if (
      !one ||
      !isDeepStrictEqual(
        decided(one, (day) => day + drift),
        decided(other, (day) => day),
      )
    )
      continue;
    for (const twin of [right, wrong]) twin.record(command);
    later++;
  }
  const { seq } = written.at(-1);
  const removal = seed % 2 ? { type: 'undo', seq } : { type: 'void', entries: written.map((entry) => entry.seq) };
  wrong.record(meant ? { type: 'amend', seq, with: meant, whole: true } : removal);
  return { right, wrong, later };
}

describe.each(playtestsWithFormulas)(
  'in $id, a corrected campaign has the numbers of one that was never wrong',
  (subject) => {
    test.each(Object.keys(MISTAKES))('%s', (mistake) => {
      const pairs = SEEDS.slice(0, Math.ceil(SEEDS.length / 2)).flatMap((seed) => twins(subject, seed, mistake) ?? []);
      expect(pairs.filter(({ later }) => later >= 5).length).toBeGreaterThan(0);
      for (const { right, wrong } of pairs) expect(numbersOf(wrong)).toEqual(numbersOf(right));
    });
  },
);
