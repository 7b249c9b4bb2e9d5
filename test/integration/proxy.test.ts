import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDouble } from '../store/support.js';
import { newAuthority } from '../support/certificates.js';
import { eventually } from '../support/eventually.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { OWNER_KEY } from '../support/server.js';
import { invitePlayer, openLink, play, seeFigure } from './player.js';
import { commandLine, freePort, run, serve, start, testWith } from './programs.js';

/** Daybook as the manual sets it up behind a proxy. */
async function site(store) {
  const port = await freePort();
  const origin = `https://localhost:${port}`;
  const env = {
    DAYBOOK_STORE: store,
    DAYBOOK_OWNER_KEY: OWNER_KEY,
    DAYBOOK_PUBLIC_URL: origin,
    DAYBOOK_TRUST_PROXY: 'loopback',
  };
  return { port, origin, startNode: (nodePort?) => serve(env, nodePort), daybook: commandLine(env) };
}

/** Calls the API through the proxy as the owner, and checks the proxy's certificate. */
const curl = (authority, url, ...flags) =>
  run(['curl', '-sS4', '--fail', '--cacert', authority, '--oauth2-bearer', OWNER_KEY, ...flags, url]);

async function signedIn(link, authority) {
  const health = await eventually(() => curl(authority, new URL('/api/health', link).href, '--include'));
  expect(health).toMatch(/^strict-transport-security: max-age/im);
  const { page, errors } = await openLink(link);
  await eventually(async () =>
    expect(await page.context().cookies()).toMatchObject([{ name: 'daybook', secure: true, httpOnly: true }]),
  );
  return { page, errors };
}

testWith('caddy')("behind the cluster's Caddyfile, a player plays, and the feed outlasts its node", async () => {
  const { origin, startNode, daybook } = await site((await startDouble()).address);
  const [link, ...nodes] = await Promise.all([invitePlayer(daybook), startNode(), startNode()]);
  const folder = scratchFolder();
  const shipped = readFileSync('deploy/Caddyfile', 'utf8').replace(/daybook-(\d):4280/g, (_, n) => nodes[n - 1].url);
  // Caddy signs for localhost itself. These options keep it to one loopback port, and out of the system's trust store.
  const options = ['admin off', 'skip_install_trust', 'auto_https disable_redirects', 'default_bind 127.0.0.1'];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${options.join('\n')}\n}\n${shipped}`);
  start(['caddy', 'run', '--config', join(folder, 'Caddyfile')], {
    DAYBOOK_PUBLIC_URL: origin,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  });

  const { page, errors } = await signedIn(link, join(folder, 'caddy/pki/authorities/local/root.crt'));
  await play(page, daybook);

  // Either node may hold the feed, so each is killed in turn.
  for (const [index, node] of nodes.entries()) {
    await node.stop('SIGKILL');
    await daybook('do', 'vale', 'award', '--xp', '1');
    await seeFigure(page, String(678 + index));
    if (index === 0) await startNode(new URL(node.url).port);
  }
  expect(errors).toEqual([]);
});

testWith('nginx')("behind the manual's nginx, a player plays, and a large export restores", async () => {
  const { port, origin, startNode, daybook } = await site(scratchFile());
  const [link, node] = await Promise.all([invitePlayer(daybook), startNode()]);
  const folder = scratchFolder();
  const saved = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const authority = await newAuthority();
  const { cert, key } = await authority.certify('localhost');
  const server = /```nginx\n(.*?)```/s
    .exec(readFileSync('docs/configuration.md', 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:4280', node.url)
    .replace('/etc/daybook/site.crt', saved('site.crt', cert))
    .replace('/etc/daybook/site.key', saved('site.key', key));
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}';
  const config = saved('nginx.conf', `${main} http { access_log off; ${paths.join(' ')} ${server} }`);
  start(['nginx', '-p', folder, '-c', config]);
  const trusted = saved('authority.crt', authority.cert);

  const { page, errors } = await signedIn(link, trusted);
  await play(page, daybook);

  await daybook('import', 'vale', saved('log.csv', `Character,XP\n${'Bo,3\n'.repeat(4_000)}`));
  const exported = await curl(trusted, `${origin}/api/campaigns/vale/export`);
  await curl(trusted, `${origin}/api/restore?as=copy`, '--data-binary', `@${saved('vale.jsonl', exported)}`);
  expect(exported.length).toBeGreaterThan(2 ** 20);
  expect(await daybook('sheet', 'copy', 'bo')).toContain('12,000');
  expect(errors).toEqual([]);
});
