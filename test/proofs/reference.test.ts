import { fundsIn } from '../../src/ledger/table/funds.js';
import { openProposals } from '../../src/ledger/table/proposals.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';
import { referenceReplay } from './reference.js';
import { SEEDS } from './seeds.js';

const asReference = (ledger, day?) =>
  JSON.parse(
    JSON.stringify({
      today: ledger.campaign.today,
      sheets: ledger
        .characterIds()
        .sort()
        .flatMap((id) => ledger.sheet(id, day) ?? []),
      downtime: ledger.settings.downtime,
      funds: fundsIn(ledger, day).sort((a, b) => a.id.localeCompare(b.id)),
      proposals: openProposals(ledger).map(({ seq }) => seq),
      findings: ledger
        .findings()
        .map(({ seq, character, code }) => `${seq} ${character} ${code}`)
        .sort(),
    }),
  );

describe.each(playtestsWithFormulas)(
  'a random $id history agrees with the reference replay',
  ({ system, playtest }) => {
    test.each(SEEDS)('seed %i', (seed) => {
      const { game, improviser } = randomHistory(system, playtest, seed, 40);
      const { ledger } = game;
      const { random } = improviser;
      for (let round = 0; round < 6; round++) {
        for (let step = 0; step < 14; step++)
          game.attempt(step % 2 ? improviser.any(ledger) : improviser.table(ledger));
        game.attempt(improviser.correction(ledger));
        expect(asReference(ledger)).toEqual(referenceReplay(system, ledger.entries()));
      }
      const [day, seq] = [random.integer(0, ledger.campaign.today + 40), random.integer(1, ledger.head)];
      const { sheets, funds } = asReference(ledger, day);
      const slow = referenceReplay(system, ledger.entries(), day);
      expect({ sheets, funds }).toEqual({ sheets: slow.sheets, funds: slow.funds });
      expect(asReference(ledger.until(seq))).toEqual(referenceReplay(system, ledger.entries(0, seq)));
      expect(asReference(game.replayed().ledger)).toEqual(asReference(ledger));
    });
  },
);
