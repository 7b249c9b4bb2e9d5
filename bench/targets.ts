// Daybook beside Emmett, and beside itself at other sizes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { paced } from '../src/pacing/pacing.js';
import { reportNamed } from '../src/reports/registry.js';
import { dataOf } from '../src/reports/render.js';
import { systems } from '../src/systems/index.js';
import { GM } from '../test/support/game.js';
import { fixture, ID, opened, PARTY, scratch, type Fixture } from './campaigns.js';
import { emmettOn } from './peer/emmett.js';
import { cli, served } from './product.js';
import { burst, inTurns, ms, printTable, timed } from './timing.js';

const GRANT = { type: 'grant-xp', character: 'ada', amount: 10 };
export const rebalance = (mode: string, bxp = 500) => ({
  type: 'change-rules',
  mode,
  patch: { skills: { 'priest-spell-casting': { bxp } } },
});

const cold = (whose: string, file: string) =>
  JSON.parse(execFileSync(process.execPath, [join(import.meta.dirname, 'cold.js'), whose, file], { encoding: 'utf8' }));

const verdict = (met: boolean) => (met ? 'met' : '**missed**');
const faster = (what: string, ours: number, theirs: number, target?: number) => [
  what,
  ms(ours),
  ms(theirs),
  `${(theirs / ours).toFixed(1)}×`,
  target ? `${target}×, ${verdict(theirs / ours >= target)}` : '',
];
export const within = (what: string, large: number, small: number, most: number) => [
  what,
  ms(large),
  ms(small),
  `${(large / small).toFixed(2)}×`,
  `${most}×, ${verdict(large / small <= most)}`,
];

const memory = (what: string, mebibytes: number) => [
  what,
  `${Math.round(mebibytes)} MiB`,
  '',
  '',
  `1,024 MiB, ${verdict(mebibytes < 1_024)}`,
];

async function coldOpens(campaign: Fixture, rounds: number) {
  const [ours, theirs] = [campaign.daybook(), await campaign.emmett()];
  return inTurns(rounds, {
    ours: async () => cold('daybook', ours).time,
    theirs: async () => cold('emmett', theirs).time,
  });
}

async function previews(campaign: Fixture, readAndFold: number) {
  const campaigns = await opened(campaign.daybook());
  await campaigns.read(ID);
  let bxp = 500;
  const preview = (mode: string) => () =>
    timed(async () => {
      const { changes } = await campaigns.preview(ID, rebalance(mode, bxp++), GM);
      if (changes.length !== PARTY.length) throw new Error('The change must touch every character.');
    });
  const times = await inTurns(
    9,
    Object.fromEntries(['keep-levels', 'keep-spending', 'from-now'].map((mode) => [mode, preview(mode)])),
  );
  await campaigns.store.close();
  return Object.entries(times).map(([mode, time]) =>
    faster(`Preview of a bxp change, \`${mode}\``, time, readAndFold, 20),
  );
}

async function writes(campaign: Fixture) {
  const campaigns = await opened(campaign.daybook());
  const server = await served(campaign.daybook());
  const [usual, keptOpen] = [emmettOn(await campaign.emmett(), { keptOpen: false }), emmettOn(await campaign.emmett())];
  const { entries } = await campaigns.execute(ID, GRANT, { actor: GM });
  const times = await inTurns(15, {
    inProcess: burst(200, () => campaigns.execute(ID, GRANT, { actor: GM })),
    overHttp: burst(200, () => server.call(`/campaigns/${ID}/commands`, GRANT)),
    usual: burst(50, () => usual.append(entries)),
    keptOpen: burst(200, () => keptOpen.append(entries)),
  });
  await Promise.all([campaigns.store.close(), server.stop(), keptOpen.close()]);
  return [
    faster('One durable command, in process', times.inProcess, times.usual, 5),
    faster('... with Emmett on a connection kept open', times.inProcess, times.keptOpen, 5),
    faster('One durable command, over HTTP', times.overHttp, times.usual, 2),
    faster('... with Emmett on a connection kept open', times.overHttp, times.keptOpen, 2),
  ];
}

export async function besideEmmett(): Promise<void> {
  const campaign = await fixture('bxp', 100_000);
  const { ours, theirs } = await coldOpens(campaign, 5);
  const rows = [
    faster('Cold open, `bxp`', ours, theirs, 3),
    ...(await previews(campaign, theirs)),
    ...(await writes(campaign)),
  ];
  for (const { id } of systems.slice(1)) {
    const times = await coldOpens(await fixture(id, 100_000), 3);
    rows.push(faster(`Cold open, \`${id}\``, times.ours, times.theirs, 3));
  }
  printTable('Beside Emmett, at 100,000 entries', ['', 'Daybook', 'Emmett', 'As fast', 'Target'], rows);
}

export async function asItGrows(): Promise<void> {
  const [small, large] = await Promise.all(
    [1_000, 100_000].map(async (size) => opened((await fixture('bxp', size)).daybook())),
  );
  const history = (order: string) => async (campaigns) =>
    JSON.stringify(
      await paced(
        dataOf(reportNamed('history'), await campaigns.read(ID), { character: 'ada', limit: 50, order }, 'gm'),
      ),
    );
  const calls = {
    'A sheet': async (campaigns) => (await campaigns.read(ID)).sheet('ada'),
    'The oldest page of a history': history('oldest'),
    'The newest page of a history': history('newest'),
    'A command': (campaigns) => campaigns.execute(ID, GRANT, { actor: GM }),
  };
  const rows = [];
  for (const [what, call] of Object.entries(calls)) {
    const times = await inTurns(15, { large: burst(30, () => call(large)), small: burst(30, () => call(small)) });
    rows.push(within(`${what}: 100,000 entries against 1,000`, times.large, times.small, 1.5));
  }
  await Promise.all([small.store.close(), large.store.close()]);

  const demo = join(scratch, 'demo.db');
  cli(demo, 'demo');
  const start = await inTurns(21, {
    sheet: () => timed(() => cli(demo, 'sheet', 'demo', 'koulibri')),
    bare: () => timed(() => execFileSync(process.execPath, ['-e', '0'])),
  });
  rows.push(within('`daybook sheet` on the demo against `node -e 0`', start.sheet, start.bare, 8));
  printTable('Beside itself', ['', 'This', 'Against', 'As long', 'Target'], rows);
}

export async function atTheLimit(): Promise<void> {
  const [large, largest] = [(await fixture('bxp', 100_000)).daybook(), (await fixture('bxp', 1_000_000)).daybook()];
  let peak = 0;
  const times = await inTurns(3, {
    large: async () => cold('daybook', large).time,
    async largest() {
      const { time, mebibytes } = cold('daybook', largest);
      peak = Math.max(peak, mebibytes);
      return time;
    },
  });
  const server = await served(largest);
  for (let done = 0; done < 2_000; done++) {
    await server.call(`/campaigns/${ID}/characters`);
    await server.call(`/campaigns/${ID}/reports/history?character=ada&order=newest`);
  }
  const serving = server.residentMiB();
  await server.stop();
  printTable(
    'At 1,000,000 entries',
    ['', 'This', 'Against', 'As long', 'Target'],
    [
      within('Cold open: 1,000,000 entries against 100,000', times.largest, times.large, 12),
      memory('Peak memory of that process', peak),
      memory('A server that has answered 4,000 reads of it', serving),
    ],
  );
}
