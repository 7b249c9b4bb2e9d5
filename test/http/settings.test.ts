import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Environment, settingsFrom } from '../../src/app/settings.js';
import { fieldsOf } from '../../src/common/shape/index.js';

test('settings are read from the environment, where empty means unset', () => {
  const settings = settingsFrom({
    DAYBOOK_STORE: 'a.db',
    DAYBOOK_OWNER_KEY: '',
    DAYBOOK_TRUST_PROXY: 'loopback, 10.0.0.0/8,fd00::/8',
    DAYBOOK_LOG_LEVEL: 'error',
    DAYBOOK_RESIDENT_ENTRIES: '9000',
    DAYBOOK_FLOOD_LIMIT: '',
  });

  expect(settings).toEqual({
    store: 'a.db',
    backups: resolve('a-backups'),
    trustedProxies: ['loopback', '10.0.0.0/8', 'fd00::/8'],
    logLevel: 'error',
    cacheLimits: { campaigns: 500, entries: 9_000, idleMs: 1_800_000 },
    floodLimit: 30_000,
  });
});

test.each([
  ['DAYBOOK_PUBLIC_URL', 'daybook.example'],
  ['DAYBOOK_PUBLIC_URL', 'https://example.org/daybook'],
  ['DAYBOOK_TRUST_PROXY', 'true'],
  ['DAYBOOK_TRUST_PROXY', '10.0.0.0/33'],
  ['DAYBOOK_LOG_LEVEL', 'loud'],
  ['DAYBOOK_RESIDENT_CAMPAIGNS', '0'],
  ['DAYBOOK_FLOOD_LIMIT', 'many'],
])('%s cannot be %s', (name, value) => {
  expect(() => settingsFrom({ [name]: value })).toThrow(`${name} must be`);
});

test('a wrong owner key is refused without being repeated', () => {
  expect(() => settingsFrom({ DAYBOOK_OWNER_KEY: 'two words' })).toThrow(/^(?!.*two words).*DAYBOOK_OWNER_KEY must be/);
});

test('the manual has every setting', () => {
  const page = readFileSync('docs/configuration.md', 'utf8');

  expect([...fieldsOf(Environment).keys()].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
