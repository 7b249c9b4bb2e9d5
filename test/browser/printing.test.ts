import { found, seeFigure } from './support.js';

const GROUPS = Array.from({ length: 10 }, (_, index) => `group-${index}`);
const numbers = (count) => Array.from({ length: count }, (_, index) => index);

/** 150 traits on offer in ten groups, with choices, derived values and several pools. */
const RULES = {
  pools: { xp: { start: 5_000 }, dots: { name: 'skill dots' }, favour: { name: 'favour' } },
  groups: Object.fromEntries(
    GROUPS.map((id, index) => [
      id,
      {
        name: `Arts of school ${index}`,
        cost: { perRank: 2 },
        ...(index % 3 === 0 && { rankNames: ['Novice', 'Journeyman', 'Master'] }),
        ...(index % 2 === 0 && { level: 'rank + 10' }),
      },
    ]),
  ),
  traits: Object.fromEntries(
    numbers(150).map((index) => [
      `t${index}`,
      { name: `The craft of place ${index}`, group: GROUPS[index % 10], subjects: index < 5 },
    ]),
  ),
  choices: { clan: { name: 'Clan', options: { wolf: { name: 'Grey Wolf' } } } },
  derived: Object.fromEntries(numbers(12).map((index) => [`d${index}`, { name: `Defence ${index}`, formula: '7' }])),
};

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** The size of a row's print, in points. */
const typeSizeOf = (cell) =>
  cell.evaluate((node) => parseFloat(getComputedStyle(node).fontSize) * node.currentCSSZoom * 0.75);

test.each([
  [65, 5.5],
  [150, 4.5],
])('with %i of 150 traits held, the sheet and its report each print on one page', async (held, leastPoints) => {
  const campaign = await found('custom', RULES);
  const raises = numbers(held).map((index) => ({
    type: 'raise',
    trait: `t${index}`,
    ranks: 1 + (index % 3),
    ...(index < 5 && { subject: 'Northern rivers' }),
  }));
  const creation = { type: 'create-character', name: 'Ada', choices: { clan: 'wolf' } };
  await campaign.record([creation, ...raises].map((command) => ({ ...command, character: 'ada' })));
  const page = await campaign.open('/characters/ada');
  await seeFigure(page, 'The craft of place 4: Northern rivers Rank 2');
  const report = await page.context().newPage();
  const html = await page.request.get(`/api/campaigns/${campaign.id}/reports/sheet?character=ada&format=html`);
  await report.setContent(await html.text());

  for (const each of [page, report]) {
    await each.emulateMedia({ media: 'print' });
    const rows = each.locator('table').getByText(/^The craft of place/);
    expect(await rows.count()).toBe(held);
    expect([await pagesOf(each, 'A4'), await pagesOf(each, 'Letter')]).toEqual([1, 1]);
    expect(await typeSizeOf(rows.first())).toBeGreaterThan(leastPoints);
  }
});
