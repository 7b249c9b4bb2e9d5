import { ADA, MARCHES } from '../../support/marches.js';
import { Cli } from '../../cli/support.js';

async function sheetAfter(commands: object[]) {
  const cli = new Cli();
  await cli.ok(
    `new m --system custom --rules ${cli.file('rules.json', JSON.stringify(MARCHES))}`,
    `do m @${cli.file('commands.json', JSON.stringify(commands))}`,
  );
  return (await cli.ok('sheet m ada')).split('\n').map((line) => line.trim().split(/ {2,}/));
}

const lineOf = (lines, start) => lines.find(([first]) => first.startsWith(start));

test('a pool for making the character leaves the sheet once it is empty, and what it paid stays', async () => {
  expect(lineOf(await sheetAfter(ADA.slice(0, 2)), 'dots')).toEqual(['dots', '2', '4']);

  const inPlay = await sheetAfter(ADA);
  expect(lineOf(inPlay, 'dots')).toBeUndefined();
  expect(lineOf(inPlay, 'Attributes')).toEqual(['Attributes', 'Rank', 'Spent in dots', 'Next rank costs']);
  expect(lineOf(inPlay, 'Brawn')).toEqual(['Brawn', 'd8', '2', '16']);
});

test('a group of traits with one rank has no column of ones, unless a row has another rank', async () => {
  const lame = { type: 'raise', character: 'ada', trait: 'lame' };
  expect(lineOf(await sheetAfter([...ADA, lame]), 'Flaws')).not.toContain('Rank');
  expect(lineOf(await sheetAfter([...ADA, { ...lame, to: 2, override: true, note: 'Both legs' }]), 'Flaws')).toContain(
    'Rank',
  );
});
