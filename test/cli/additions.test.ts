import { additions } from '../../src/systems/points/rules/defaults.js';
import { Cli } from './support.js';

async function withoutNewerFeats() {
  const cli = new Cli();
  const feats = Object.fromEntries(additions.feats.map((id) => [id, null]));
  await cli.ok(`new old --system points --rules ${cli.file('rules.json', JSON.stringify({ feats }))}`);
  return cli;
}

test('additions are listed and previewed, and recorded once the GM agrees', async () => {
  const cli = await withoutNewerFeats();
  const shown = await cli.run('rules old --additions');
  expect(shown.out).toContain(`${additions.feats.length} new feats: A Thousand Faces, Abundant Step`);
  expect(shown.out).toContain('Changed the rules from now on: A Thousand Faces, Abundant Step');
  await cli.run('rules old --additions', { answers: ['n'] });
  expect((await cli.json('rules old --additions')).items).toHaveLength(additions.feats.length);

  await cli.run('rules old --additions', { answers: ['y'] });
  expect(await cli.json('rules old feats.cleave')).toMatchObject({ name: 'Cleave' });
  expect((await cli.run('rules old --additions --yes')).all).toContain('nothing to add');
  expect(await cli.head('old')).toBe(2);
});
