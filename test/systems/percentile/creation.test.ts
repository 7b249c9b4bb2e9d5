import { PLAYER, scores } from '../../support/game.js';
import { ada, change, creating, haggle, haggleWith, haggling, playing, train } from './table.js';

describe('starting ratings', () => {
  it('are the ability, the mean of several rounded down, or 0 where training is needed', () => {
    const { hunting, bartering, glyphs } = creating().sheet('ada').skills;
    expect([hunting.rating, bartering.rating, glyphs.rating]).toEqual([11, 9, 0]);
    expect([hunting.tier, glyphs.tier]).toEqual(['untrained', 'unskilled']);
  });

  it('are 11 for Bartering when Intelligence counts too', () => {
    const game = creating({ skills: { bartering: { abilities: ['int', 'wis', 'cha'] } } });
    expect(game.sheet('ada').skills.bartering.rating).toBe(11);
  });

  it('are 0 in the weapons that a cleric shuns', () => {
    const { skills } = creating({}, { unskilled: ['bows'] }).sheet('ada');
    expect([skills.bows.rating, skills['blunt-weapons'].rating]).toEqual([0, 10]);
  });

  it('follow an ability that the GM sets', () => {
    const game = playing();
    game.record(ada('set-ability', { ability: 'cha', score: 13 }));
    expect(haggle(game).rating).toBe(62);
  });

  it.each([
    ['off', 9, 11],
    ['all-skills', 12, 14],
    ['birth-sign', 12, 11],
    ['modifier', 13, 15],
  ])('with Luck 18 as %s are %i in Haggle and %i in Hunting', (luck, inHaggle, inHunting) => {
    const abilities = { ...scores(10, 13, 10, 14, 11, 8), luck: 18 };
    const { skills } = creating({ luck }, { abilities, birthSign: ['haggle'] }).sheet('ada');
    expect([skills.haggle.rating, skills.hunting.rating, skills.glyphs.rating]).toEqual([inHaggle, inHunting, 0]);
  });

  it('leave Luck out for a character who has none', () => {
    expect(haggle(creating({ luck: 'all-skills' })).rating).toBe(9);
  });
});

describe('a proficiency', () => {
  it('is 50 plus the mean, even in a skill that needs training', () => {
    const game = creating();
    game.record(ada('take-proficiency', { skill: 'glyphs' }));
    expect(game.sheet('ada')).toMatchObject({
      proficiencies: 3,
      skills: { glyphs: { rating: 64, tier: 'accomplished' } },
    });
  });

  it('needs a slot, is taken once, and only while creating', () => {
    const game = creating({}, { proficiencies: 1 });
    game.record(haggling('take-proficiency'));
    expect(game.refusal(haggling('take-proficiency')).code).toBe('already-known');
    expect(game.refusal(ada('take-proficiency', { skill: 'bows' })).code).toBe('insufficient-points');
    expect(playing().refusal(ada('take-proficiency', { skill: 'bows' })).code).toBe('wrong-status');
  });

  it('cannot be taken in a skill that the rules lack', () => {
    expect(creating().refusal(ada('take-proficiency', { skill: 'constructor' })).code).toBe('unknown-skill');
  });
});

describe('build points', () => {
  it("buy the skill's die, at its own price or the average one", () => {
    const game = creating({}, { buildPoints: 6 });
    game.record([haggling('buy-improvement', { die: 5 }), ada('buy-improvement', { skill: 'stealth', die: 2 })]);
    expect(game.sheet('ada')).toMatchObject({
      buildPoints: 1,
      skills: { haggle: { rating: 14 }, stealth: { rating: 15 } },
    });
    expect(game.refusal(haggling('buy-improvement'))).toMatchObject({
      code: 'insufficient-points',
      message: 'Improving Haggle costs 2 bp and Ada has 1.',
    });
  });

  it('add to a proficiency that is taken afterwards', () => {
    const game = creating({}, { buildPoints: 2 });
    game.record([haggling('buy-improvement', { die: 5 }), haggling('take-proficiency')]);
    expect(haggle(game).rating).toBe(64);
  });

  it('come back with an undo, and the gain goes', () => {
    const game = creating({}, { buildPoints: 2 });
    const before = game.sheet('ada');
    const [{ seq }] = game.record(haggling('buy-improvement'));
    game.record({ type: 'undo', seq });
    expect(game.sheet('ada')).toEqual(before);
  });

  it('are repriced by a retroactive change, and an undo then refunds no more than there was', () => {
    const game = creating({}, { buildPoints: 2 });
    const [{ seq }] = game.record(haggling('buy-improvement', { die: 3 }));
    game.record(change('keep-levels', { skills: { haggle: { buildCost: 5 } } }));
    expect([game.sheet('ada').buildPoints, haggle(game).rating]).toEqual([-3, 12]);
    expect(game.findingCodes()).toEqual(['insufficient-points']);
    game.record({ type: 'undo', seq });
    expect(game.sheet('ada').buildPoints).toBe(2);
  });
});

describe('prerequisites', () => {
  it('need a skill at 50, for every way to improve', () => {
    const game = creating(haggleWith({ requires: [{ skill: 'glyphs' }] }), { buildPoints: 2 });
    for (const command of [haggling('take-proficiency'), haggling('buy-improvement'), train('formal')]) {
      expect(game.refusal(command)).toMatchObject({
        code: 'prerequisite',
        message: 'Haggle needs Glyphs at 50 and Ada has 0.',
      });
    }
    game.record([ada('take-proficiency', { skill: 'glyphs' }), haggling('take-proficiency')]);
    expect(haggle(game).rating).toBe(59);
  });

  it('need an ability at its minimum', () => {
    const needing = (min) => creating(haggleWith({ requires: [{ ability: 'int', min }] }));
    expect(needing(15).refusal(train('formal')).message).toBe('Haggle needs Intelligence at 15 and Ada has 14.');
    expect(needing(14).record(train('formal'))).toHaveLength(7);
  });
});

it('a player creates with the starting values of the rules only', () => {
  const player = creating().as({ ...PLAYER, characters: ['bo'] });
  const bo = { type: 'create-character', character: 'bo', name: 'Bo', abilities: scores(10, 10, 10, 10, 10, 10) };
  for (const fields of [{ gold: 1 }, { proficiencies: 5 }, { buildPoints: 1 }, { birthSign: ['bows'] }]) {
    expect(player.refusal({ ...bo, ...fields }).kind).toBe('forbidden');
  }
  player.record(bo);
  expect(player.sheet('bo')).toMatchObject({ status: 'creating', gold: 0, proficiencies: 4, buildPoints: 0 });
});
