import { vale } from './support.js';

test('an award is directed by the names of characters and skills', async () => {
  const cli = await vale();
  expect(await cli.ok('do vale award --help')).toContain('--direct <character.id=number,...>');
  await cli.ok('do vale award --xp 300 --present ada --direct "Ada.Oration=100,Ada.Language (Common)=50"');
  expect((await cli.json('sheet vale ada')).skills).toMatchObject({
    oration: { xp: 500 },
    'language-common': { xp: 50 },
  });
});
