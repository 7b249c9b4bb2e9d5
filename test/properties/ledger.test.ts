import fc from 'fast-check';
import { pathsMatching, valueAt } from '../../src/common/paths.js';
import { breakIn } from '../../src/ledger/entry/chain.js';
import { seeded } from '../support/game.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);

const standing = (game) => ({ sheets: game.sheets(), findings: game.findings() });
const sheetsBy = (game) => Object.fromEntries(game.sheets().map((sheet) => [sheet.id, sheet]));

const decimalsIn = (value) =>
  typeof value === 'number'
    ? [value].filter((number) => !Number.isInteger(number))
    : typeof value === 'object'
      ? Object.values(value ?? {}).flatMap(decimalsIn)
      : [];

describe.each(playtestsWithFormulas)('in any $id campaign', ({ system, playtest }) => {
  const always = (holds) => () =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 10, max: 90 }), (seed, steps) => {
        const { game, improviser } = randomHistory(system, playtest, seed, steps);
        for (let more = 0; more < 6; more++) {
          holds(game, improviser);
          game.attempt(improviser.any(game.ledger));
        }
      }),
      { seed: 2026, numRuns: RUNS, endOnFailure: true },
    );

  const valuesAt = (sheet, patterns) =>
    Object.fromEntries(
      patterns.flatMap((pattern) => pathsMatching(sheet, pattern)).map((path) => [path, valueAt(sheet, path)]),
    );

  /** Pools and levels that a change must leave alone; an item that the change adds is not among them. */
  const expectKept = (before, after, patterns) =>
    expect(valuesAt(after, patterns)).toMatchObject(valuesAt(before, patterns));

  test(
    'points are conserved',
    always((game) => {
      for (const sheet of game.sheets()) {
        for (const [cameIn, isThere] of playtest.conserved(sheet, game.ledger.rules(sheet.id)))
          expect(isThere).toBe(cameIn);
      }
    }),
  );

  test(
    'a request, then its undo, restores the sheets and findings',
    always((game, improviser) => {
      const before = standing(game);
      const entries = game.attempt(improviser.any(game.ledger));
      if (entries) game.record({ type: 'undo', seq: entries[0].seq });
      expect(standing(game)).toEqual(before);
    }),
  );

  test(
    'the preview equals the result, and changes nothing',
    always((game, improviser) => {
      const request = improviser.any(game.ledger);
      const before = sheetsBy(game);
      game.world.random = seeded(game.ledger.head);
      if (!game.replayed().attempt(request)) return;
      game.world.random = seeded(game.ledger.head);
      const preview = game.preview(request);
      expect(sheetsBy(game)).toEqual(before);

      game.world.random = seeded(game.ledger.head);
      expect(game.record(request)).toEqual(preview.entries);
      const foreseen = Object.fromEntries(
        preview.changes.map(({ character, after }) => [character, after ?? undefined]),
      );
      expect(sheetsBy(game)).toEqual({ ...before, ...foreseen });
      expect(game.findings()).toEqual(preview.findings);
    }),
  );

  test(
    'the running projection equals a replay from nothing, now and on any day',
    always((game, { random }) => {
      const replayed = game.replayed();
      expect(standing(game)).toEqual(standing(replayed));
      for (const { id, day } of game.sheets()) {
        const earlier = random.integer(0, day);
        expect(game.ledger.sheet(id, earlier)).toEqual(replayed.ledger.sheet(id, earlier));
      }
    }),
  );

  test(
    'a sheet as of an entry never changes',
    always((game, improviser) => {
      const [seq, sheets] = [game.ledger.head, game.sheets()];
      for (let step = 0; step < 4; step++) game.attempt(improviser.any(game.ledger));
      expect(sheets.map(({ id }) => game.sheet(id, { seq }))).toEqual(sheets);
    }),
  );

  test(
    'from-now moves no pool, no level and no finding',
    always((game, improviser) => {
      const before = standing(game);
      game.attempt(improviser.ruleChange(game.ledger, 'from-now'));
      for (const sheet of before.sheets) {
        const rules = game.ledger.rules(sheet.id);
        const figures = [...Object.values(system.pools(rules)), ...system.layout(rules).levels];
        expectKept(
          sheet,
          game.sheet(sheet.id),
          figures.map(({ path }) => path),
        );
      }
      expect(game.findings()).toEqual(before.findings);
    }),
  );

  if (playtest.keptLevels) {
    test(
      'keep-levels moves no level, on any day',
      always((game, improviser) => {
        const days = game
          .sheets()
          .flatMap(({ id, day }) => [day, improviser.random.integer(0, day)].map((each) => [id, each]));
        const before = days.map(([id, day]) => game.ledger.sheet(id, day));
        game.attempt(improviser.ruleChange(game.ledger, 'keep-levels'));
        days.forEach(([id, day], index) => expectKept(before[index], game.ledger.sheet(id, day), playtest.keptLevels));
      }),
    );
  }

  test(
    'a batch equals its single commands',
    always((game, improviser) => {
      const batch = [improviser.play(game.ledger), improviser.shared(game.ledger), improviser.play(game.ledger)].flat();
      const [together, singly] = [game.replayed(), game.replayed()];
      const loadedDice = { hex: () => 'id', die: (sides) => Math.ceil(sides / 2) };
      together.world = singly.world = { ...game.world, random: loadedDice };
      const accepted = together.attempt(batch) !== undefined;
      expect(batch.every((command) => singly.attempt(command))).toBe(accepted);
      if (accepted) expect(standing(together)).toEqual(standing(singly));
    }),
  );

  test(
    'the chain is sound, and stores no decimal as a number',
    always((game) => {
      const entries = game.ledger.storedEntries();
      expect(entries.map((entry, index) => breakIn(entries[index - 1], entry)).filter(Boolean)).toEqual([]);
      expect(decimalsIn(entries)).toEqual([]);
    }),
  );
});
