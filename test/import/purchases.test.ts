import { campaign, table } from './support.js';

const rules = {
  pools: { dots: { name: 'dots' } },
  groups: { arts: { name: 'Arts', cost: { perRank: 4 } } },
  traits: {
    oration: { name: 'Oration', group: 'arts' },
    dance: { name: 'Dance', group: 'arts' },
    lore: { name: 'Lore', cost: { flat: 2 }, subjects: true },
    limp: { name: 'Limp', cost: { flat: -15 } },
  },
};

async function ivoAfter(text, more = {}) {
  const fen = await campaign('custom', { rules: { ...rules, ...more } });
  const { remarks } = await fen.import(table(text));
  return { fen, remarks, ...(await fen.sheet('ivo')) };
}

test.each([
  ['Oration 2', 12],
  ['Oration 0->2', 12],
  ['Raised oration from 0 to 2', 12],
  ['Oration (rank 2)', 12],
  ['Oration II', 12],
  ['+2 Oration', 12],
  ['Oration ●●', 12],
  ['Oration', 12],
  ['Oration 2', 7],
  ['"Oration 2, Dance 1"', 16],
])('"%s" for %i xp gives rank 2, and the pool moves by the row', async (written, paid) => {
  const ivo = await ivoAfter(`PC,XP,Bought / Ivo,50, / Ivo,-${paid},${written}`);
  expect(ivo).toMatchObject({ pools: { xp: { balance: 50 - paid, earned: 50 } }, traits: { oration: { rank: 2 } } });
  expect(new Set(await ivo.fen.types(3))).toEqual(new Set(['raise']));
});

test('a purchase may be in the note, and other spends stay spends', async () => {
  const ivo = await ivoAfter('PC,XP,Note / Ivo,50,Oration contest / Ivo,-4,Bought Oration 1 / Ivo,-5,Bribed 2');
  expect(await ivo.fen.types(2)).toEqual(['grant', 'raise', 'spend']);
});

test('a subject is taken after a colon or in brackets', async () => {
  const { traits } = await ivoAfter('PC,XP,Skill / Ivo,50, / Ivo,-4,Lore: rivers 2 / Ivo,-2,Lore (Old roads)');
  expect(traits.lore.subjects).toMatchObject({ rivers: { rank: 2 }, 'old-roads': { rank: 1 } });
});

test('a skill that the rules lack is added at the price that its rows suggest, and one undo takes it out', async () => {
  const ivo = await ivoAfter(
    'PC,XP,Skill,Rank / Ivo,50,, / Ivo,-3,Falconry,1 / Ivo,-6,Falconry,2 / Ivo,-7,Sailing,2 / Ivo,5,Debts,1',
  );
  expect(ivo.remarks).toContain('Falconry is added to the rules, at 3 xp times the rank.');
  expect(ivo).toMatchObject({
    pools: { xp: { balance: 39 } },
    traits: { falconry: { rank: 2 }, sailing: { rank: 2, spent: 7 }, debts: { spent: -5 } },
  });
  await ivo.fen.record({ type: 'undo', seq: 2 });
  expect((await ivo.fen.ledger()).rules().traits.falconry).toBeUndefined();
});

test.each(['keep-levels', 'keep-spending'])('a price that a row set stands under %s', async (mode) => {
  const { fen } = await ivoAfter('PC,XP,Skill / Ivo,50, / Ivo,-7,Oration 2');
  await fen.record({ type: 'change-rules', mode, patch: { groups: { arts: { cost: { perRank: 1 } } } } });
  expect(await fen.sheet('ivo')).toMatchObject({ pools: { xp: { balance: 43 } }, traits: { oration: { rank: 2 } } });
});

test('where characters are made with another pool, a log is of play', async () => {
  const groups = { arts: { ...rules.groups.arts, creation: { pool: 'dots', cost: { flat: 1 } } } };
  const ivo = await ivoAfter('PC,XP,Skill / Ivo,50, / Ivo,-4,Oration 1', { groups });
  expect(ivo).toMatchObject({ status: 'active', pools: { xp: { balance: 46 }, dots: { balance: 0 } } });
});
