// Campaigns that two earlier builds wrote, which lean on every rule that has been mended since.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { additionsTo } from '../../src/campaigns/additions.js';
import { ledgerFrom } from '../../src/ledger/commands/create-campaign.js';
import { systems } from '../../src/systems/index.js';
import { about, Game, wait } from '../support/game.js';

const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(about);

describe.each(['0.1.0', '655c24f'])('what %s stored', (build) => {
  const stored = JSON.parse(gunzipSync(readFileSync(`test/releases/earlier-rules/${build}.json.gz`)).toString());

  function opened(id) {
    const game = new Game(systems.find((system) => system.id === id));
    const [first, ...rest] = stored[id].entries;
    game.ledger = ledgerFrom(systems, first);
    for (const entry of rest) game.ledger.append(entry);
    return game;
  }

  const sheetsOf = (game, id) => stored[id].sheets.map((sheet) => game.sheet(sheet.id, { day: sheet.day }));

  test.each(Object.keys(stored))('%s has the same sheets and findings', (id) => {
    const game = opened(id);
    expect(sheetsOf(game, id)).toEqual(stored[id].sheets);
    expect(game.findings().map(({ seq, code }) => [seq, code])).toEqual(stored[id].findings);
  });

  test.each(Object.keys(stored))('%s keeps them when any entry is amended with its form untouched', (id) => {
    const game = opened(id);
    const amended = stored[id].entries
      .filter(({ character }) => character)
      .filter(({ seq, type }) => game.attempt({ type: 'amend', seq, with: { type: type.split('.')[0] } }));
    expect(amended.length).toBeGreaterThan(10);
    expect(sheetsOf(game, id)).toEqual(stored[id].sheets);
  });

  test('bxp: courses under way keep their terms, and the next ones have the new', () => {
    const game = opened('bxp');
    game.record(bo('train', { skill: 'priest-spell-casting' }));
    expect(game.sheet('bo').skills['priest-spell-casting'].level).toBe(3);
    game.record(bo('allocate-xp', { skill: 'priest-spell-casting', amount: 800 }));
    expect(game.refusal(bo('train', { skill: 'priest-spell-casting' })).code).toBe('restriction');

    game.record([ada('train', { skill: 'priest-attacks', fee: 60, pay: 20, days: 1 }), wait(2)]);
    const courseOf = (id) => game.sheet(id).skills['priest-attacks'].course;
    expect([courseOf('cy'), courseOf('ada')]).toEqual([null, { done: 0.6666, length: 3 }]);
    expect(game.record(cy('allocate-xp', { skill: 'language-common', amount: 1 }))).toHaveLength(1);
  });

  test('points: a tutor who was free finishes that point, and is paid for the next', () => {
    const game = opened('points');
    const lessons = ada('train', { subject: 'hide', quality: 'tutor', days: 3, trainerRanks: 12 });
    const golds = [1, 2].map(() => game.record(lessons) && game.sheet('ada').gold);
    expect(golds).toEqual([4100, 3200]);
  });

  test('percentile: a course that began at 0% on the job goes on, and new practice is paid for', () => {
    const game = opened('percentile');
    const { gold } = game.sheet('ada');
    game.record([
      ada('train', { skill: 'cobbling', method: 'on-task' }),
      ada('practice', { skill: 'stealth', method: 'formal' }),
    ]);
    expect(gold - game.sheet('ada').gold).toBe(3);
    expect(game.refusal(ada('train', { skill: 'runes', method: 'on-task' })).code).toBe('unskilled');
  });

  test("points: the additions move no sheet, and leave the GM's own feats as they are", () => {
    const game = opened('points');
    const { items, leftOut, patch } = additionsTo(game.ledger);
    const ids = items.map(({ id }) => id);
    expect([ids.includes('cleave'), ids.includes('power-attack'), ids.includes('rage'), leftOut]).toEqual([
      true,
      false,
      false,
      [],
    ]);
    game.record({ type: 'change-rules', mode: 'from-now', patch });
    expect(sheetsOf(game, 'points')).toEqual(stored.points.sheets);
    expect(game.refusal(ada('buy', { item: 'feat', feat: 'cleave', with: 'tp' })).message).toContain(
      'needs Power attack',
    );
    expect(additionsTo(game.ledger).items).toEqual([]);
  });

  test('points: an addition is left out if it was removed, needs what was, or is in the own rules of a character', () => {
    const game = opened('points');
    const change = (feats, character?) => ({ type: 'change-rules', mode: 'from-now', patch: { feats }, character });
    game.record([
      change({ run: { name: 'Run' } }),
      change({ run: null, endurance: null }),
      change({ evasion: { name: 'Evasion' } }, 'ada'),
    ]);
    const { items, leftOut, patch } = additionsTo(game.ledger);
    expect(leftOut.map(({ id }) => id).sort()).toEqual(['diehard', 'evasion', 'improved-evasion']);
    expect(items.map(({ id }) => id)).not.toContain('run');
    expect(game.preview({ type: 'change-rules', mode: 'from-now', patch }).changes).toEqual([]);
  });
});
