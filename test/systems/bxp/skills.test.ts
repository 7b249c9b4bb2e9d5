import { bxp } from '../../../src/systems/bxp/index.js';
import { PLAYER, scores, wait } from '../../support/game.js';
import {
  ada,
  allocate,
  buy,
  change,
  entriesOf,
  newGame,
  OVERRIDE,
  runes,
  runesAtThree,
  standing,
  started,
  train,
  voiding,
} from './table.js';

describe('levels', () => {
  test('the table for bxp 400 holds at both ends of each level', () => {
    const game = started({ xp: 200_000 });
    game.record(buy('runes'));
    [400, 800, 1600, 3200, 6400, 12_800, 25_600, 50_000, 100_000, 150_000].forEach((next, index) => {
      game.record(allocate('runes', next - 1 - runes(game).xp));
      expect(runes(game)).toMatchObject({ level: index + 1, xp: next - 1, nextLevelXp: next });
      game.record(allocate('runes', 1));
      expect(runes(game).level).toBe(index + 2);
    });
    expect(game.sheet('ada').level).toBe(9);
  });

  test('a non-human keeps doubling', () => {
    const game = started({ xp: 200_000, race: 'dwarf' });
    game.record([buy('runes'), allocate('runes', 50_000)]);
    expect(runes(game)).toMatchObject({ level: 8, nextLevelXp: 51_200 });
    game.record(allocate('runes', 52_400));
    expect(runes(game)).toMatchObject({ level: 10, nextLevelXp: 204_800 });
  });

  test('the overall level follows the rogue table, and leaves purchases out', () => {
    const game = started({ xp: 1e6 });
    [1250, 2500, 5000, 10_000, 20_000, 40_000, 70_000, 110_000, 160_000, 220_000, 440_000, 660_000].forEach(
      (next, index) => {
        game.record(allocate('grit', next - 1 - game.sheet('ada').xp.inSkills));
        expect(game.sheet('ada').level).toBe(index + 1);
        game.record(allocate('brawl', 1));
        expect(game.sheet('ada').level).toBe(index + 2);
      },
    );
  });

  test('hit dice are the highest level among hit-dice skills', () => {
    const game = started();
    game.record([allocate('vigor', 100), buy('hit-dice-d4'), allocate('hit-dice-d4', 200)]);
    expect(game.sheet('ada').hitDice).toBe(4);
  });

  test('the largest allocation to the cheapest skill is exact', () => {
    const game = started({ xp: 1e9 }, newGame({ runes: { name: 'Runes', bxp: 1 } }));
    game.record([buy('runes'), ada('grant-xp', { amount: 1e9 }), allocate('runes', 1e9)]);
    expect(runes(game)).toMatchObject({ level: 8_000_008, nextLevelXp: 1e9 + 125 });
  });

  test('Friendliness adds 3% a level and Oration 2%', () => {
    const game = started();
    game.record([buy('friendliness'), buy('oration'), allocate('friendliness', 400), allocate('oration', 200)]);
    const { friendliness, oration } = game.sheet('ada').skills;
    expect([friendliness.remarks.slice(0, 3), oration.remarks.slice(0, 3)]).toEqual(['+9%', '+4%']);
  });
});

describe('prerequisites', () => {
  test('a skill is capped by the level of its prerequisite', () => {
    const game = started();
    expect(game.refusal(buy('wards')).code).toBe('prerequisite');
    game.record([buy('runes'), buy('wards'), allocate('wards', 199)]);
    expect(game.refusal(allocate('wards', 1))).toMatchObject({
      code: 'prerequisite',
      message: 'Ada needs Runes at level 2 before level 2 of Wards.',
    });

    game.record([ada('begin-play'), allocate('wards', 1)]);
    expect(game.refusal(train('wards')).code).toBe('prerequisite');
    expect(game.sheet('ada').skills.wards.remarks).toBe('waits for Runes at level 2');
  });

  test('a skill at level 0 meets no prerequisite', () => {
    const game = started();
    game.record([ada('begin-play'), buy('runes')]);
    expect(game.refusal(buy('wards')).code).toBe('prerequisite');
  });

  test('the GM can override one, and that is no finding', () => {
    const game = started();
    game.record({ ...buy('wards'), ...OVERRIDE });
    expect(game.sheet('ada')).toMatchObject({ xp: { unspent: 1250 }, skills: { wards: { level: 1 } } });
    expect(game.findings()).toEqual([]);
  });
});

describe('restrictions', () => {
  const saint = { abilities: scores(10, 10, 9, 10, 13, 17), devotion: 'worshipful', alignment: 'Lawful Good' };

  test.each([
    [{ abilities: scores(10, 10, 9, 10, 13, 16) }, 'Charisma 17 (not 16)'],
    [{ devotion: 'reverent' }, 'worshipful devotion (not reverent)'],
    [{ alignment: undefined }, 'the alignment lawful-good (not none)'],
  ])('Laying On Hands is refused to %j', (fields, needs) => {
    expect(started({ ...saint, ...fields }).refusal(buy('laying-on-hands'))).toMatchObject({
      code: 'restriction',
      message: `Ada cannot learn Laying On Hands: it needs ${needs}.`,
    });
  });

  test('a chaotic saint may have it at twice the bxp', () => {
    const game = started({ ...saint, alignment: 'chaotic-good' });
    const hers = { 'laying-on-hands': { bxp: 800, restrictions: { alignments: ['chaotic-good'] } } };
    game.record(change({ skills: hers }, 'from-now', { character: 'ada' }));
    expect(game.record(buy('laying-on-hands'))[0].charged).toEqual({ xp: '-400' });
  });

  test('a holder who no longer meets them keeps the skill, marked', () => {
    const game = started(saint);
    game.record(buy('laying-on-hands'));
    expect(game.sheet('ada').skills['laying-on-hands'].restricted).toBe(false);
    game.record([ada('set-alignment', { alignment: 'neutral' }), ada('set-devotion', { devotion: 'none' })]);
    expect(game.sheet('ada').skills['laying-on-hands']).toMatchObject({
      level: 1,
      restricted: true,
      remarks: 'restricted: needs the alignment lawful-good (not neutral) and worshipful devotion (not none)',
    });
  });

  test('a race can be required, and notes say when they hold', () => {
    const game = started();
    expect(game.refusal(buy('infravision')).code).toBe('restriction');
    game.record([buy('wizard-spell-casting'), buy('animal-empathy')]);
    expect(game.sheet('ada').skills).toMatchObject({
      'wizard-spell-casting': { remarks: 'No armour (in use)' },
      'animal-empathy': { remarks: "Keeps the ranger's ethos (always)" },
    });
  });
});

describe('grants', () => {
  test('no more than half of a grant can be directed', () => {
    const game = runesAtThree();
    expect(game.refusal(ada('grant-xp', { amount: 301, direct: { runes: 151 } })).code).toBe('too-much-directed');
    expect(game.refusal(ada('grant-xp', { amount: 300, direct: { runes: 100, grit: 51 } })).code).toBe(
      'too-much-directed',
    );
    expect(game.refusal(ada('grant-xp', { amount: 300, direct: { wards: 1 }, ...OVERRIDE })).code).toBe(
      'skill-not-known',
    );
    game.record(ada('grant-xp', { amount: 300, direct: { runes: 150 } }));
    expect([...standing(game), game.sheet('ada').xp.earned]).toEqual([3, 950, 650, 1950]);
  });

  test('xp directed to a lost skill is left unspent', () => {
    const game = started();
    game.record([buy('runes'), ada('grant-xp', { amount: 300, direct: { runes: 100, grit: 50 } })]);
    game.record(voiding(entriesOf(game, 'buy-skill').at(-1)));
    expect(game.sheet('ada').xp).toMatchObject({ unspent: 1600, earned: 1800, inSkills: 50 });
    expect(game.findingCodes()).toEqual(['skill-not-known']);
  });

  test('a skill and its prerequisite can rise on one grant', () => {
    const game = started();
    game.record([buy('runes'), buy('wards'), ada('grant-xp', { amount: 1200, direct: { wards: 200, runes: 400 } })]);
    expect(game.sheet('ada').skills).toMatchObject({ runes: { level: 2 }, wards: { level: 2 } });
  });

  test('three noted uses with no xp make a skill "used often, never fed"', () => {
    const [game, use] = [started(), ada('note-use', { skill: 'grit' })];
    const grit = () => game.sheet('ada').skills.grit;
    game.record([use, use]);
    expect(grit().neverFed).toBe(false);
    game.record(use);
    expect(grit()).toMatchObject({ neverFed: true, remarks: 'used often, never fed' });
    game.record(allocate('grit', 1));
    expect(grit().neverFed).toBe(false);
  });

  test.each([
    ada('grant-xp', { amount: 1 }),
    ada('drain'),
    ada('restore-levels'),
    ada('note-use', { skill: 'grit' }),
    ada('set-devotion', { devotion: 'reverent' }),
  ])('a player may not give $type', (command) => {
    expect(runesAtThree().as(PLAYER).refusal(command).kind).toBe('forbidden');
  });
});

describe('devotion', () => {
  const duties = (game) =>
    Object.entries<{ state; done; owed }>(game.sheet('ada').duties).map(
      ([id, { state, done, owed }]) => `${id} ${state} ${done}/${owed}`,
    );

  test.each([
    [undefined, []],
    ['respectful', ['service due 0/3']],
    ['worshipful', ['service due 0/30', 'tithe due 0/1', 'sacrifice due 0/1', 'donation due 0/1']],
  ])('%s devotion has its duties', (devotion, expected) => {
    expect(duties(started({ devotion }))).toEqual(expected);
  });

  test('duties are done for a year, then due again', () => {
    const game = started({ devotion: 'reverent' });
    game.record([
      ada('record-duty', { duty: 'tithe', gold: 99.5 }),
      ada('record-duty', { duty: 'service', count: 4 }),
      wait(364),
    ]);
    expect(duties(game)).toEqual(['service due 4/7', 'tithe done 1/1', 'sacrifice due 0/1']);
    game.record(ada('record-duty', { duty: 'service', count: 3 }));
    expect([duties(game)[0], game.sheet('ada').gold]).toEqual(['service done 7/7', 900.5]);
    game.record(wait(1));
    expect(duties(game)).toEqual(['service due 0/7', 'tithe due 0/1', 'sacrifice due 0/1']);
  });
});

describe('the rules document', () => {
  test.each([
    ['skills.runes.requires.0.skill', { skills: { runes: { requires: [{ skill: 'wards' }] } } }],
    ['skills.runes.requires.0.skill', { skills: { runes: { requires: [{ skill: 'runes' }] } } }],
    ['skills.runes.requires.0.skill', { skills: { runes: { requires: [{ skill: 'constructor' }] } } }],
    [
      'skills.runes.requires.0.group',
      { skills: { runes: { requires: [{ group: 'wardings' }] }, wards: { group: 'wardings' } } },
    ],
    ['skills.runes.requires.0.group', { skills: { runes: { requires: [{ group: 'nothing' }] } } }],
    ['skills.runes.requires.0', { skills: { runes: { requires: [{ level: 2 }] } } }],
    ['skills.runes.bxp', { skills: { runes: { bxp: 0 } } }],
    ['skills.runes.restrictions.races.0', { skills: { runes: { restrictions: { races: ['troll'] } } } }],
    ['skills.grit', { skills: { grit: null } }],
    ['levels.step', { levels: { step: 64 } }],
    ['characterLevels.xp', { characterLevels: { xp: [0, 5, 5] } }],
    ['training.fee', { training: { leastFee: 30 } }],
    ['training.forgivenDays', { training: { forgivenDays: 7 } }],
    ['start.race', { races: { human: null } }],
  ])('a fault at %s is refused', (path, patch) => {
    expect(started().refusal(change(patch, 'keep-levels'))).toMatchObject({
      code: 'invalid-rules',
      message: expect.stringContaining(`${path} `),
    });
  });

  test('a sphere may need spell casting while another sphere does not', () => {
    const patch = { skills: { 'sphere-combat': { requires: [{ skill: 'priest-spell-casting' }] } } };
    expect(started().record(change(patch, 'from-now'))).toHaveLength(1);
  });

  test('only a new skill over 500 bxp draws a remark', () => {
    const game = started();
    const before = game.ledger.rules();
    game.record(
      change(
        { skills: { runes: { bxp: 900 }, fair: { name: 'Fair', bxp: 500 }, dear: { name: 'Dear', bxp: 501 } } },
        'from-now',
      ),
    );
    expect(bxp.rules.remarks(before, game.ledger.rules())).toEqual([
      'Dear has a bxp of 501. The rules advise at most 500 for a new skill.',
    ]);
  });
});

test('what next: train what is ready, feed the rest, buy what is not known', () => {
  const game = runesAtThree();
  game.record(allocate('grit', 100));
  const labels = bxp.prospects(game.ledger.character('ada'), game.ledger.rules()).map(({ label }) => label);
  expect(labels).toEqual(
    expect.arrayContaining([
      'Train Grit to level 2 (1 day)',
      'Put 800 xp into Runes for level 4',
      'Buy Wards for 100 xp',
    ]),
  );
  expect(labels.filter((label) => /Buy (Runes|Language \(Common)/.test(label))).toEqual([]);
});
