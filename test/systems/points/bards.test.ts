import { ada, buy, feat, ranks, veteran } from './table.js';

const sing = (count) => ranks('perform-sing', 'tp', count);
const bardicMagic = (fields?) => buy('bardic-magic', 'tp', fields);
const learn = (level, spell?) => ada('learn-bardic-spell', { level, spell });
const knownBy = (game) => game.sheet('ada').spells.arcane.levels.map(({ known }) => known);

describe('bardic magic', () => {
  test('needs 3 more perform ranks for each level, and brings two spells of it', () => {
    const game = veteran(0);
    game.record([sing(2), ranks('perform-dance', 'tp', 2)]);
    expect(game.refusal(bardicMagic()).message).toBe(
      'Bardic magic of level 0 needs a perform skill at rank 3, which Ada lacks.',
    );
    game.record([sing(1), bardicMagic({ spells: ['Daze', 'Light'] }), sing(2)]);
    expect(game.refusal(bardicMagic()).code).toBe('prerequisite');
    game.record([sing(1), bardicMagic()]);
    expect(game.sheet('ada')).toMatchObject({
      bard: { highestLevel: 1, spellsToLearn: 3 },
      casterLevels: { arcane: 3 },
      spells: { arcane: { levels: [{ known: 2, spells: 'Daze, Light' }, { known: 2 }] } },
    });
  });

  test('teaches a spell for each new rank of the best perform skill, up to its level', () => {
    const game = veteran(0);
    game.record([sing(3), bardicMagic(), ranks('perform-dance', 'tp', 4)]);
    expect(game.refusal(learn(1)).message).toBe('Ada has no bardic magic of level 1.');
    game.record(learn(0, 'Mending'));
    expect(game.refusal(learn(0)).message).toBe('Ada needs a new perform rank to learn another bardic spell.');
    expect(knownBy(game)).toEqual([3]);
  });

  test('keeps each level no wider than those below, and narrower than the one two below', () => {
    const game = veteran(0);
    game.record([sing(3), bardicMagic(), sing(6), bardicMagic()]);
    expect(game.refusal(learn(1)).code).toBe('spell-pyramid');
    expect(game.refusal(bardicMagic()).message).toBe(
      'Ada would know as many spells of level 2 (2) as of level 0, which a bard may not.',
    );
    game.record([learn(0), learn(1), bardicMagic()]);
    expect(game.refusal(learn(2)).code).toBe('spell-pyramid');
    expect(knownBy(game)).toEqual([3, 3, 2]);
  });
});

describe('bardic music', () => {
  const songs = [feat('inspire-courage', 'tp'), feat('fascinate', 'tp')];

  test('needs perform ranks for each effect', () => {
    const game = veteran(0);
    game.record(sing(5));
    expect(game.refusal(feat('inspire-competence', 'tp')).code).toBe('prerequisite');
  });

  test.each([
    ['ranks', 7],
    ['feats', 4],
  ])('by %s is played %i times a day', (music, musicPerDay) => {
    const game = veteran(0, {}, { bards: { music } });
    game.record([sing(7), ...songs]);
    expect(game.sheet('ada').bard.musicPerDay).toBe(musicPerDay);
  });

  test.each([
    [10, 1],
    [11, 2],
    [16, 2],
    [17, 3],
    [23, 4],
  ])('at %i ranks inspires courage of +%i', (count, bonus) => {
    const game = veteran(0);
    game.record([sing(count), ...songs]);
    expect(game.sheet('ada').feats['inspire-courage'].bonus).toBe(bonus);
  });
});
