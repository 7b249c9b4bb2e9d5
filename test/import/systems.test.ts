import { scores, seeded } from '../support/game.js';
import { playtests } from '../support/playtests.js';
import { campaign, lines } from './support.js';

describe.each(playtests)('a table in $id', ({ playtest }) => {
  test("moves money and the system's points, and makes no points from nothing", async () => {
    const fen = await campaign(playtest.system, { rules: playtest.rules });
    const { system } = await fen.ledger();
    await fen.record(playtest.newCharacter('ivo', seeded(1), (await fen.ledger()).rules()));
    const points =
      system.purse.xp ?? ['skill-points', 'buildPoints'].find((pool) => pool in system.pools(system.rules.defaults));
    const log = lines(`PC,${points},Money`, 'Ivo,40,10', 'Ivo,-15,-3');
    const [{ before, pools }] = (await fen.import(log)).balances;
    expect([points, system.purse.money].map((pool) => Math.round(pools[pool] - before[pool]))).toEqual([25, 7]);
    for (const [a, b] of playtest.conserved(await fen.sheet('ivo'), (await fen.ledger()).rules())) expect(a).toBe(b);
  });
});

describe('bxp', () => {
  const skills = {
    runes: { name: 'Runes', bxp: 400 },
    wards: { name: 'Old Wards', bxp: 200, requires: [{ skill: 'runes', level: 'same' }] },
  };
  async function withIvo() {
    const fen = await campaign('bxp', { rules: { skills, start: { requiredGroups: [] } } });
    await fen.record([
      {
        type: 'create-character',
        character: 'ivo',
        name: 'Ivo',
        abilities: scores(10, 10, 12, 10, 10, 10),
        xp: 0,
        gold: 0,
      },
      { type: 'begin-play', character: 'ivo' },
    ]);
    const standing = async () => {
      const { skills: held, xp } = await fen.sheet('ivo');
      return [held.runes.level, held.runes.xp, xp.unspent];
    };
    return { ...fen, standing };
  }
  const HISTORY = lines(
    'PC,XP,Gold,Skill',
    'Ivo,2000,50,',
    'Ivo,-200,,Runes',
    'Ivo,-300,,runes',
    'Ivo,-500,,Runes',
    'Ivo,,-20,Runes',
  );

  test('a character needs more than a name', async () => {
    expect(await (await withIvo()).faults(lines('PC,XP', 'Ivor,5', 'Ivor,5'))).toEqual([
      '2 PC: There is no character "Ivor". Did you mean "ivo"? This game needs more than a name, so create the character first.',
    ]);
  });

  test("a skill's first row buys it, later rows feed it, and its levels count as trained", async () => {
    const fen = await withIvo();
    expect((await fen.import(HISTORY)).findings).toEqual([]);
    expect(await fen.types(3)).toEqual([
      'grant-xp',
      'adjust-gold',
      'buy-skill',
      'allocate-xp',
      'allocate-xp',
      'adjust-gold',
    ]);
    expect(await fen.standing()).toEqual([3, 800, 1000]);
  });

  test.each([
    ['keep-levels', 500, [3, 1000, 750]],
    ['keep-spending', 500, [2, 800, 950]],
    ['keep-spending', 100, [3, 800, 1150]],
  ])('%s to a bxp of %i treats imported levels as trained ones', async (mode, bxp, standing) => {
    const fen = await withIvo();
    await fen.import(HISTORY);
    await fen.record({ type: 'change-rules', mode, patch: { skills: { runes: { bxp } } } });
    expect(await fen.standing()).toEqual(standing);
  });

  test('an edit of an early row reaches the levels of the later ones', async () => {
    const fen = await withIvo();
    await fen.import(HISTORY);
    expect((await fen.import(HISTORY.replace('-200', '-1000'))).counts.edited).toBe(1);
    expect(await fen.standing()).toEqual([4, 1600, 200]);
    expect((await fen.ledger()).findings()).toEqual([]);
  });

  test('an opening sheet gives levels with their xp, prerequisites first', async () => {
    const fen = await withIvo();
    const sheet = lines('Character,Skill,Level,XP', 'Ivo,Old Wards,2,', 'Ivo,Runes,3,900', 'Ivo,,,340');
    expect((await fen.import(sheet)).findings).toEqual([]);
    expect(await fen.standing()).toEqual([3, 900, 340]);
    expect(await fen.sheet('ivo')).toMatchObject({ skills: { wards: { level: 2, xp: 200 } }, xp: { earned: 1740 } });
    await fen.import(sheet.replace('3,900', '4,'));
    expect(await fen.standing()).toEqual([4, 1600, 340]);
  });

  test("the pool follows a row that paid less than today's price", async () => {
    const fen = await withIvo();
    const { remarks } = await fen.import(lines('PC,XP,Skill', 'Ivo,500,', 'Ivo,-150,Runes'));
    expect(await fen.standing()).toEqual([1, 0, 350]);
    expect(remarks).toEqual([expect.stringContaining('A row pays 150 xp for runes, and the rules ask 200')]);
  });

  test('a skill that is one letter from another is asked about', async () => {
    expect(await (await withIvo()).faults(lines('PC,XP,Skill', 'Ivo,-5,Rune'))).toEqual([
      '2 Skill: The rules have no skill "Rune". Is it Runes? Answer with --map "Skill:Rune=runes", or =new.',
    ]);
  });
});

test('in custom, a row buys the ranks that it pays for, trained, and a flaw pays out once', async () => {
  const traits = {
    lore: { name: 'Lore', cost: { perRank: 10 }, trainingDays: 5 },
    limp: { name: 'Limp', cost: { flat: -15 } },
  };
  const fen = await campaign('custom', { rules: { traits } });
  await fen.import(lines('PC,XP,Trait', 'Ivo,100,', 'Ivo,-30,Lore', 'Ivo,-35,Lore', 'Ivo,15,Limp'));
  expect(await fen.sheet('ivo')).toMatchObject({
    pools: { xp: { balance: 50, earned: 100, consumed: 0 } },
    traits: { lore: { rank: 3, spent: 65, course: null }, limp: { rank: 1 } },
  });
});

test.each([
  ['points', 'PC,XP,Skill', 'Ivo,-3,Climb', { skills: { climb: { ranks: 3 } }, xp: { unspent: 17 } }],
  ['quick20', 'PC,Skill,Level', 'Ivo,Juggling,7', { training: { juggling: { ranks: 7 } }, skillPoints: 5 }],
])('in %s, a skill column buys ranks', async (system, header, row, sheet) => {
  const fen = await campaign(
    system,
    system === 'quick20' && { rules: { classes: { juggling: { name: 'Juggling' } } } },
  );
  await fen.record({
    type: 'create-character',
    character: 'ivo',
    name: 'Ivo',
    abilities: scores(10, 10, 10, 10, 10, 10),
  });
  await fen.import(lines(header, row));
  expect(await fen.sheet('ivo')).toMatchObject(sheet);
});

test('a column of xp is a fault in a game that has none', async () => {
  const fen = await campaign('percentile');
  await fen.record({
    type: 'create-character',
    character: 'ivo',
    name: 'Ivo',
    abilities: scores(10, 10, 10, 10, 10, 10),
  });
  expect(await fen.faults(lines('PC,XP,Gold', 'Ivo,5,5'))).toEqual([
    expect.stringMatching(/^1 XP: This campaign has no pool "XP"/),
  ]);
});

test.each(playtests)(
  'in $id, a row with a skill that the rules lack moves the pool as it says',
  async ({ playtest }) => {
    const fen = await campaign(playtest.system, { rules: playtest.rules });
    const { system } = await fen.ledger();
    await fen.record(playtest.newCharacter('ivo', seeded(1), (await fen.ledger()).rules()));
    const pool =
      system.purse.xp ?? ['skill-points', 'buildPoints'].find((id) => id in system.pools(system.rules.defaults));
    const { balances, remarks } = await fen.import(
      lines(`PC,${pool},Skill,Level`, 'Ivo,40,,', 'Ivo,-2,Cloud reading,1'),
    );
    expect(balances[0].pools[pool] - balances[0].before[pool]).toBe(38);
    expect(remarks.join()).toMatch(
      system.importing.skills ? /Cloud reading is added to the rules/ : /go into the note/,
    );
  },
);
