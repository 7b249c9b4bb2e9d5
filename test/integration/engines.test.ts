import { readFileSync } from 'node:fs';
import { subset } from 'semver';

const json = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('every locked package runs on every Node that Daybook supports', () => {
  const supported = json('package.json').engines.node;
  const packages = Object.entries(json('package-lock.json').packages).filter(([, { engines }]) => engines?.node);

  const narrower = packages.filter(([, { engines }]) => !subset(supported, engines.node));

  expect(packages.length).toBeGreaterThan(100);
  expect(narrower.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
