import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { isEmbedded, openStore } from '../../src/store/open-store.js';
import { newAuthority } from '../support/certificates.js';
import { eventually } from '../support/eventually.js';
import { scratchFolder } from '../support/scratch.js';
import { collect, impatientStore, notes, startDouble, unavailable } from './support.js';

const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );

test.each([
  ['daybook.db', true],
  [':memory:', true],
  ['C:\\Games\\daybook.db', true],
  ['C://Games/daybook.db', true],
  ['kurrentdb://store', false],
  ['esdb+discover://store:2113', false],
])('%s is embedded: %s', (address, embedded) => {
  expect(isEmbedded(address)).toBe(embedded);
});

test.each([
  ['postgres://admin:hunter2@127.0.0.1', 'starts with kurrentdb://'],
  ['kurrentdb://admin:hunter2', 'it must read'],
  ['kurrentdb://admin:hunter2@', 'it must read'],
  ['kurrentdb://admin:hunter2@127.0.0.1:port', 'it must read'],
  ['kurrentdb://hunter2@127.0.0.1', 'USER:PASSWORD'],
  ['kurrentdb://admin:hunter2@127.0.0.1?tsl=false', 'the names are tls,'],
  ['kurrentdb://127.0.0.1?password=hunter2', 'the names are tls,'],
  ['kurrentdb://admin:hunter2@127.0.0.1?tls=perhaps', 'true or false'],
  ['kurrentdb://admin:hunter2@127.0.0.1?tlsCAFile=missing.crt', 'certificate file'],
  ['kurrentdb://admin:hunter2@127.0.0.1:99999', 'cannot be used'],
])('%s is refused without its password', async (address, words) => {
  const error = await failureOf(openStore(address));

  expect(error).toMatchObject(unavailable('bad-store-address', words));
  expect(inspect(error, { showHidden: true })).not.toContain('hunter2');
});

test('options that would hide a conflict or read stale data are ignored', async () => {
  const double = await startDouble({ nodes: 3 });
  const store = impatientStore(`${double.address}&throwOnAppendFailure=false&nodePreference=follower`);

  await store.append('keys', 0, notes(1, 1));

  await expect(store.append('keys', 0, notes(1, 1))).rejects.toThrow('moved on');
  expect(await store.read('keys', 0, 10)).toEqual(notes(1, 1));
});

describe('with TLS and a login', () => {
  const PASSWORD = 'hunter2:p@ss/w?rd';
  let authority, tls;

  beforeAll(async () => {
    authority = await newAuthority();
    tls = await authority.certify('localhost', '127.0.0.1');
  });

  async function secured(password) {
    const double = await startDouble({ tls, login: `admin:${PASSWORD}` });
    const caFile = join(scratchFolder(), 'ca.crt');
    writeFileSync(caFile, authority.cert);
    const address = `kurrentdb://admin:${password}@localhost:${double.leader.port}`;
    return { double, address, store: impatientStore(`${address}?tlsCAFile=${caFile}`) };
  }

  test.each([PASSWORD, encodeURIComponent(PASSWORD)])(
    'the password %s appends, reads and follows',
    async (password) => {
      const { store } = await secured(password);
      const seen = collect(store.follow('keys', 0));

      await store.append('keys', 0, notes(1, 2));

      expect(await store.read('keys', 0, 10)).toEqual(notes(1, 2));
      await eventually(() => expect(seen.events).toEqual(notes(1, 2)));
    },
  );

  test('a wrong password is named as the cause, and not shown', async () => {
    const { store } = await secured('hunter2');

    for (const error of [await failureOf(store.append('keys', 0, notes(1, 1))), await failureOf(store.ping())]) {
      expect(error).toMatchObject(unavailable('store-denied', 'user and password'));
      expect(inspect(error, { showHidden: true })).not.toContain('hunter2');
    }
  });

  async function withUserCertificate(settings) {
    const double = await startDouble({ tls, login: `admin:${PASSWORD}`, ...settings });
    const user = await authority.certify('daybook');
    const folder = scratchFolder();
    const options = Object.entries({ tlsCAFile: authority.cert, userCertFile: user.cert, userKeyFile: user.key }).map(
      ([name, pem]) => {
        writeFileSync(join(folder, name), pem);
        return `${name}=${join(folder, name)}`;
      },
    );
    return impatientStore(`kurrentdb://localhost:${double.leader.port}?${options.join('&')}`);
  }

  test("a user's certificate logs in to a server with a licence", async () => {
    const store = await withUserCertificate({ userAuthority: authority.cert });

    await store.append('keys', 0, notes(1, 2));

    expect(await store.read('keys', 0, 10)).toEqual(notes(1, 2));
  });

  test("any other server ignores a user's certificate, and the error says why", async () => {
    const store = await withUserCertificate({});

    await expect(store.ping()).rejects.toMatchObject(unavailable('store-denied', 'licence'));
  });

  test('a certificate from an unknown authority is refused', async () => {
    const { address } = await secured(PASSWORD);

    const error = await failureOf(impatientStore(address).ping());

    expect(error).toMatchObject(unavailable('store-unreachable', 'certificate'));
    expect(inspect([error, impatientStore(address)], { showHidden: true, depth: 5 })).not.toContain('hunter2');
  });
});
