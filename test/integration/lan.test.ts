import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumPath } from '../support/chromium.js';
import { afterTest, scratchFile, scratchFolder } from '../support/scratch.js';
import { invitePlayer, openLink, play } from './player.js';
import { DAYBOOK, isInstalled, run, start, testUnless } from './programs.js';

// Two hosts on one cable, with no way out to this machine's own network.
const [LAPTOP, PHONE] = ['laptop', 'phone'].map((name) => `daybook-${name}-${process.pid}`);
const ORIGIN = 'http://192.168.77.1:4280';

function obstacle() {
  if (!isInstalled('ip')) return 'iproute2 is not installed';
  if (spawnSync('ip', ['netns', 'add', LAPTOP]).status !== 0) return 'this user may not make network namespaces';
  execFileSync('ip', ['netns', 'delete', LAPTOP]);
}

const ip = (line) => run(['ip', ...line.split(' ')]);
const on = (host, ...words) => ['ip', 'netns', 'exec', host, ...words];

async function connectHosts() {
  for (const host of [LAPTOP, PHONE]) {
    await ip(`netns add ${host}`);
    afterTest(() => ip(`netns delete ${host}`));
  }
  await ip(`-n ${LAPTOP} link add wlan0 type veth peer name wlan0 netns ${PHONE}`);
  for (const [index, host] of [LAPTOP, PHONE].entries()) {
    // An IPv6 address would appear a moment later, and Chromium drops its requests when the network changes.
    await ip(`-n ${host} link set wlan0 addrgenmode none`);
    await ip(`-n ${host} address add 192.168.77.${index + 1}/24 dev wlan0`);
    await ip(`-n ${host} link set wlan0 up`);
    await ip(`-n ${host} link set lo up`);
  }
  return { DAYBOOK_STORE: scratchFile(), DAYBOOK_OWNER_KEY: 'long-enough-for-a-network' };
}

function phoneBrowser() {
  const script = join(scratchFolder(), 'chromium');
  writeFileSync(script, `#!/bin/sh\nexec ${on(PHONE).join(' ')} '${chromiumPath()}' "$@"\n`, { mode: 0o755 });
  return script;
}

const withNamespaces = testUnless(obstacle());

withNamespaces('with --lan, a phone follows its invitation over plain HTTP, and plays', async () => {
  const env = await connectHosts();
  const daybook = (...words) => run(on(LAPTOP, ...DAYBOOK, ...words), env);
  const server = start(on(LAPTOP, ...DAYBOOK, 'serve', '--lan'), env);
  const link = await invitePlayer(daybook, '--lan');
  const [, announced] = await server.prints(/On the local network it is at (\S+)/);

  const { page, errors } = await openLink(link, phoneBrowser());
  await play(page, daybook);

  expect([announced, new URL(link).origin]).toEqual([ORIGIN, ORIGIN]);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  expect(errors).toEqual([]);
});

withNamespaces('without --lan, the phone cannot connect', async () => {
  const env = await connectHosts();
  await start(on(LAPTOP, ...DAYBOOK, 'serve'), env).prints(/Daybook is at/);
  const curl = async (host, origin) => (await start(on(host, 'curl', '--fail', `${origin}/api/health`)).ended).code;
  const COULD_NOT_CONNECT = 7;

  expect(await curl(LAPTOP, 'http://127.0.0.1:4280')).toBe(0);
  expect(await curl(PHONE, ORIGIN)).toBe(COULD_NOT_CONNECT);
});
