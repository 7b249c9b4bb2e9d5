// The manual's example of a rule system.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { demoLedger } from '../../src/campaigns/demo.js';
import { reportNamed } from '../../src/reports/registry.js';
import { renderReport } from '../../src/reports/render.js';
import { Game } from '../support/game.js';
import { marks } from './marks.js';

test('the manual quotes it as it is', () => {
  const [, quoted] = /```ts\n(.*?)```/s.exec(readFileSync('docs/adding-a-system.md', 'utf8'));
  expect(readFileSync('test/systems/marks.ts', 'utf8')).toContain(quoted);
});

test('it gets refusals, rebalancing and findings with no code of its own', () => {
  const game = new Game(marks);
  const [create, award, learn] = marks.demo.script(undefined);
  game.record(create);
  expect(game.refusal(learn).message).toBe('Whistling costs 3 marks and Ada has 0.');
  game.record([
    award,
    learn,
    { type: 'change-rules', mode: 'keep-levels', patch: { knacks: { whistle: { price: 5 } } } },
  ]);
  expect(game.sheet('ada')).toMatchObject({ marks: -1, knacks: ['Whistling'] });
  expect(game.findingCodes()).toEqual(['insufficient-marks']);
});

test('and reports', async () => {
  const { body } = await renderReport(reportNamed('history'), await demoLedger(marks), {
    query: { character: 'ada' },
    role: 'gm',
  });
  expect(await text(body)).toContain('Learned Whistling, 3 marks');
});
