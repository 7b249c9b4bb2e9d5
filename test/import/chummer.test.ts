import { readFileSync } from 'node:fs';
import { campaign, errorsIn } from './support.js';

describe('a Chummer character', () => {
  const expense = (guid, date, amount, type, refund = 'False', forced = 'False') =>
    `<expense><guid>${guid}</guid><date>${date}T21:30:00</date><amount>${amount}</amount><reason>Run &amp; hide</reason><type>${type}</type><refund>${refund}</refund><forcecareervisible>${forced}</forcecareervisible><undo><karmatype>ManualAdd</karmatype></undo></expense>`;
  const chum5 = (karma, nuyen, ...expenses) =>
    `\ufeff<?xml version="1.0" encoding="utf-8"?>\n<character>\n<gears><gear><name>Knife</name><karma>99</karma></gear></gears>\n<name>Rin Ōta</name><alias>Grey Moth</alias><karma>${karma}</karma><nuyen>${nuyen}</nuyen>\n<expenses>\n${expenses.join('\n')}\n</expenses></character>`;
  const EXPENSES = [
    expense('c', '2024-03-09', 3, 'Karma', 'True'),
    expense('a', '2024-03-02', 8, 'Karma'),
    expense('b', '2024-03-02', -6, 'Karma'),
    expense('d', '2024-03-02', '1250.125', 'Nuyen'),
  ];
  const file = { file: 'moth.chum5' };

  test('closes with its own karma and nuyen, and a refund is not earned', async () => {
    const fen = await campaign();
    expect((await fen.import(chum5(7, 1000.5, ...EXPENSES), file)).findings).toEqual([]);
    expect(await fen.sheet('grey-moth')).toMatchObject({
      name: 'Rin Ōta',
      pools: { karma: { balance: 7, earned: 8 }, nuyen: { balance: 1000.5, earned: 1250.125 } },
    });
  });

  test('a loss that is forced into the career total lowers what was earned, unless it is a refund', async () => {
    const fen = await campaign();
    const forced = [
      expense('e', '2024-04-01', -2, 'Karma', 'False', 'True'),
      expense('f', '2024-04-02', -1, 'Karma', 'True', 'True'),
      expense('g', '2024-04-03', -250, 'Nuyen', 'False', 'True'),
    ];
    const { balances } = await fen.import(chum5(2, 1000.125, ...EXPENSES, ...forced), file);
    expect(balances[0].stated).toEqual({ karma: 2, nuyen: 1000.125 });
    expect((await fen.sheet('grey-moth')).pools).toMatchObject({
      karma: { balance: 2, earned: 6 },
      nuyen: { balance: 1000.125, earned: 1000.125 },
    });
  });

  describe('packed with LZMA', () => {
    const lz = { file: 'moth.chum5lz' };
    const PACKED = readFileSync(new URL('files/moth.chum5lz', import.meta.url));

    test('is the same character', async () => {
      const fen = await campaign();
      await fen.import(PACKED, lz);
      expect(await fen.balances()).toEqual({ 'grey-moth': [0, 0, 7, 1000.5] });
      expect((await fen.preview(chum5(7, 1000.5, ...EXPENSES), file)).counts.entries).toBe(0);
    });

    test.each([3, 40, 200, 270])('and cut short at byte %d is a fault', async (length) => {
      expect(await errorsIn(PACKED.subarray(0, length), lz)).toEqual([expect.stringMatching(/damaged or cut short/)]);
    });

    test('that unpacks past the limit is refused', async () => {
      const spaces = readFileSync(new URL('files/spaces.chum5lz', import.meta.url));
      await expect(errorsIn(spaces, lz)).rejects.toThrow('moth.chum5lz unpacks past the limit of 20 MiB.');
    });
  });

  test('a later save adds, amends and drops expenses by their guid', async () => {
    const fen = await campaign('custom', { rules: { pools: { karma: { name: 'Karma', start: 25 } } } });
    await fen.import(chum5(5, 1250.125, ...EXPENSES), file);
    const later = chum5(
      13,
      1250.125,
      expense('a', '2024-03-02', 9, 'Karma'),
      expense('e', '2024-04-01', 1, 'Karma'),
      EXPENSES[0],
      EXPENSES[3],
    );
    expect((await fen.import(later, file)).counts).toMatchObject({ added: 1, edited: 2 });
    expect(await fen.balances()).toEqual({ 'grey-moth': [0, 0, 13, 1250.125] });
    expect((await fen.preview(later, file)).counts.entries).toBe(0);
  });

  test.each([
    [chum5(1, 0, expense('a', '2024-03-02', 'x', 'Karma')), /^6 amount: "x" is not a number/],
    [chum5(1, 0).replace('</character>', ''), /not well-formed XML/],
    ['<!DOCTYPE c [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><character>&b;</character>', /no DOCTYPE/],
    [`<character>${'<a>'.repeat(1000)}`, /nested more than 200 deep/],
  ])('fault %# names its cause', async (xml, cause) => {
    expect(await errorsIn(xml, file)).toEqual([expect.stringMatching(cause)]);
  });
});
