import { completed } from '../../src/common/task.js';
import { ledgerAt } from '../../src/ledger/point.js';
import { filtering } from '../../src/ledger/table/privacy.js';
import { ask } from '../reports/support.js';
import { PLAYER } from '../support/game.js';
import { randomHistory } from '../support/histories.js';
import { playtests } from '../support/playtests.js';

const asAda = (ledger) => ({
  today: ledger.campaign.today,
  sessions: ledger.sessions.all(),
  sheet: ledger.sheet('ada'),
  findings: ledger.findings(['ada']),
});

const storyOf = (ledger) =>
  ask({ ledger }, 'history', { character: 'ada', live: true }, 'player').rows.map(({ day, sentence, balances }) => [
    day,
    sentence,
    balances,
  ]);

describe.each(playtests)(
  'in $id, a private ledger gives its reader what the whole one does',
  ({ system, playtest }) => {
    test.each([1, 2, 3, 4])('seed %i', (seed) => {
      const { game, improviser } = randomHistory(system, playtest, seed, 30);
      const { ledger } = game;
      const seen = ledger.emptyFor((id) => id === 'ada');
      for (let round = 0; round < 5; round++) {
        for (let step = 0; step < 6; step++) game.attempt(improviser.any(ledger));
        game.attempt(improviser.shared(ledger));
        game.attempt(improviser.correction(ledger));
        expect(asAda(completed(filtering(ledger, seen)))).toEqual(asAda(ledger));
      }
      const point = { seq: improviser.random.integer(1, ledger.head), session: 0 };
      expect(asAda(ledgerAt(seen, point))).toEqual(asAda(ledgerAt(ledger, point)));
      expect(storyOf(seen)).toEqual(storyOf(ledger));
      expect(seen.holderIds()).toEqual(['ada']);
    });
  },
);

test("a player cannot learn a rating by naming another's character as a mentor", () => {
  const { system, playtest } = playtests.find(({ id }) => id === 'percentile');
  const { game } = randomHistory(system, playtest, 1, 0);
  const lesson = {
    type: 'train',
    character: 'ada',
    skill: Object.keys(game.ledger.rules().skills)[0],
    days: 1,
    method: 'mentored',
    mentor: 'bo',
  };
  game.record({ type: 'configure', sheets: 'private' });
  expect(game.as(PLAYER).refusal(lesson).kind).toBe('forbidden');
});
