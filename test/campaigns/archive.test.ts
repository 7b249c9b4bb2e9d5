import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { exported } from '../../src/campaigns/export.js';
import { restore } from '../../src/campaigns/restore.js';
import { verify } from '../../src/campaigns/verify.js';
import { GENESIS, sealed } from '../../src/ledger/entry/chain.js';
import { byGm, club, emptyClub, grant, xpIn } from './club.js';

const exportOf = (campaigns, id = 'mill') => text(Readable.from(exported(campaigns, id)));
const file = (contents, encoding: BufferEncoding = 'utf8') => Readable.from([Buffer.from(contents, encoding)]);
const linesOf = (entries) => entries.map((entry) => JSON.stringify(entry)).join('\n');

const stating = (exportLength, [first, ...rest]) => [{ exportLength, ...first }, ...rest];

async function entries() {
  const campaigns = await club();
  await campaigns.execute('mill', grant(5), byGm);
  return (await campaigns.read('mill')).entries();
}

function resealed(forged) {
  let previous = GENESIS;
  return forged.map(({ hash, ...entry }) => ({ ...entry, hash: (previous = sealed(previous, entry).hash) }));
}

test.each([
  ['as written', (lines) => file(lines)],
  ['with Windows line ends and a byte-order mark', (lines) => file(`\ufeff${lines.replaceAll('\n', '\r\n')}\r\n`)],
  ['as PowerShell redirects it', (lines) => file(`\ufeff${lines}`, 'utf16le')],
])('an export %s restores with every byte unchanged', async (_, saved) => {
  const [lines, elsewhere] = [await exportOf(await club()), await emptyClub()];
  expect(await restore(elsewhere, saved(lines))).toMatchObject({ id: 'mill', seq: 3, warning: undefined });
  expect(await exportOf(elsewhere)).toBe(lines);
});

test('an export ends where it says, whatever is recorded while it is written', async () => {
  const campaigns = await club();
  await campaigns.execute('mill', Array(2_100).fill(grant(1)), byGm);
  let lines = '';

  for await (const page of exported(campaigns, 'mill')) {
    lines += page;
    await campaigns.execute('mill', grant(1), byGm);
  }

  expect(await restore(await emptyClub(), file(lines))).toMatchObject({ seq: 2_103, warning: undefined });
});

test('a restore never replaces a campaign, but can take another id', async () => {
  const campaigns = await club();
  const lines = await exportOf(campaigns);
  await campaigns.execute('mill', grant(5), byGm);
  await expect(restore(campaigns, file(lines))).rejects.toMatchObject({ code: 'campaign-exists' });
  await restore(campaigns, file(lines), { as: 'old-mill' });
  expect([await xpIn(campaigns), await xpIn(campaigns, 'old-mill')]).toEqual([105, 100]);
});

const tamperings = [
  ['changed', (all) => all.with(2, { ...all[2], data: { pool: 'xp', amount: '900' } }), 3],
  ['removed', (all) => all.toSpliced(2, 1), 3],
  ['reordered', ([a, b, c, d]) => [a, b, d, c], 3],
  ['renumbered', ([a, b, , d]) => [a, b, { ...d, seq: 3 }], 3],
];

test.each([
  ...tamperings.map(([what, tamper]) => [`with an entry ${what}`, (all) => linesOf(tamper(all)), 'entry 3']),
  ['cut inside a line', (all) => linesOf(all).slice(0, -20), 'line 4 is not JSON'],
  ['cut at the end of a line', (all) => `${linesOf(stating(4, all).slice(0, 3))}\n`, 'holds 3 of its 4 entries'],
  ['cut after its first line', (all) => linesOf(stating(4, all).slice(0, 1)), 'holds 1 of its 4 entries'],
  ['longer than it says', (all) => linesOf(stating(3, all)), 'goes on after its last entry'],
  ['whose length is no number', (all) => linesOf(stating('4', all)), 'exportLength'],
  ['that is empty', () => '', 'no entries'],
  ['of something else', () => '{"name": "Ada"}', 'line 1 is not a Daybook entry'],
  ['forged with a wrong type', (all) => linesOf(resealed(all.with(3, { ...all[3], note: {} }))), 'line 4'],
  [
    'forged to undo the future',
    (all) => linesOf(resealed(all.with(3, { ...all[3], type: 'undo.v1', data: { from: 2, to: 1e12 } }))),
    'entry 4',
  ],
  ['from a newer version', (all) => linesOf(resealed(all.with(3, { ...all[3], type: 'wish.v1' }))), 'Upgrade Daybook'],
])('an export %s is refused, and writes nothing', async (_, damage, cause) => {
  const elsewhere = await emptyClub();
  const append = jest.spyOn(elsewhere.store, 'append');
  await expect(restore(elsewhere, file(damage(await entries())))).rejects.toThrow(cause);
  expect(append).not.toHaveBeenCalled();
});

describe('verify', () => {
  /** A store whose stream holds these entries, whatever their numbers. */
  async function holding(tampered) {
    const campaigns = await club();
    await campaigns.directory.streamOf('mill');
    jest.spyOn(campaigns.store, 'read').mockResolvedValue(tampered);
    return campaigns;
  }

  test.each(tamperings)('finds an entry that was %s', async (_, tamper, seq) => {
    expect(await verify(await holding(tamper(await entries())), 'mill')).toMatchObject({ sound: false, seq });
  });

  test('a hash noted earlier exposes a chain that was cut or rewritten', async () => {
    const all = await entries();
    const head = all[2].hash;
    expect(await verify(await holding(all), 'mill', { head })).toEqual({ sound: true, seq: 4, hash: all[3].hash });
    for (const tampered of [all.slice(0, 2), resealed(all.with(1, { ...all[1], actor: 'Mallory' }))]) {
      expect(await verify(await holding(tampered), 'mill', { head })).toMatchObject({ sound: false });
    }
  });
});
