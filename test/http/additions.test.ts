import { started } from './table.js';

test('the additions come with a patch that any front can preview and record', async () => {
  const { owner } = await started();
  await owner.make('/campaigns', { id: 'old', system: 'percentile', rules: { skills: { learning: null } } });
  const { items, patch } = (await owner.get('/campaigns/old/rules/additions')).body;
  expect(items).toEqual([{ catalogue: 'skills', id: 'learning', name: 'Learning' }]);
  await owner.record('old', { type: 'change-rules', mode: 'from-now', patch });
  expect((await owner.get('/campaigns/old/rules/additions')).body).toEqual({ items: [], leftOut: [], patch: {} });
});
