import { demoLedger } from '../../../src/campaigns/demo.js';
import { percentile } from '../../../src/systems/percentile/index.js';
import { scores, wait } from '../../support/game.js';
import { ada, change, haggle, haggling, playing, train } from './table.js';

const withWits = { skills: { haggle: { abilities: ['int', 'wis', 'cha'] } } };
const seasoned = () => {
  const game = playing();
  game.record([train('formal'), haggling('finish-course', { die: 6 }), wait(60)]);
  return game;
};

describe('a change of rules', () => {
  it.each(['keep-levels', 'keep-spending'])('by %s moves the base, and keeps gains and decay', (mode) => {
    const game = seasoned();
    expect(haggle(game).rating).toBe(64);
    game.record(change(mode, withWits));
    expect(haggle(game).rating).toBe(66);
    expect(game.replayed().sheet('ada')).toEqual(game.sheet('ada'));
  });

  it('from now moves only characters who are created later', () => {
    const game = seasoned();
    const before = game.sheet('ada').skills;
    game.record(
      change('from-now', { skills: { ...withWits.skills, hunting: { trainedOnly: true } }, proficiency: 30, cap: 60 }),
    );
    game.record({ type: 'create-character', character: 'bo', name: 'Bo', abilities: scores(10, 13, 10, 14, 11, 8) });
    expect(game.sheet('ada').skills).toEqual(before);
    expect(game.sheet('bo').skills.haggle.rating).toBe(11);
  });

  it('gives everyone a skill that is added from now, and a later change from now does not move it', () => {
    const game = playing();
    game.record(change('from-now', { skills: { juggling: { name: 'Juggling', abilities: ['dex'], die: 8 } } }));
    game.record(change('from-now', { skills: { juggling: { abilities: ['cha'] } } }));
    game.record(ada('check', { skill: 'juggling', roll: 13 }));
    expect(game.sheet('ada').skills.juggling).toMatchObject({ rating: 13, marked: true });
  });

  it('lets a die that was rolled stand', () => {
    const game = seasoned();
    game.record(change('keep-spending', { skills: { haggle: { die: 4 } } }));
    expect([haggle(game).rating, game.findings()]).toEqual([64, []]);
  });

  it('reprices training, and finds a course that is now too short', () => {
    const game = seasoned();
    game.record(change('keep-levels', { skills: { haggle: { weeklyCost: 25, courseDays: 10 } } }));
    expect([game.sheet('ada').gold, haggle(game).rating, game.findingCodes()]).toEqual([75, 64, ['course-unfinished']]);
  });

  it('can remove a skill that only replaced rules needed', () => {
    const game = playing({ skills: { hunting: { requires: [{ skill: 'glyphs' }] } } });
    game.record(ada('train', { skill: 'hunting', method: 'formal', days: 1, override: true, note: 'A natural' }));
    game.record(change('from-now', { skills: { hunting: { requires: null } } }));
    game.record(change('keep-levels', { skills: { glyphs: null } }));
    expect([game.sheet('ada').skills.glyphs, game.findings()]).toEqual([undefined, []]);
  });

  it.each([
    [{ skills: { haggle: { die: 7 } } }, 'skills.haggle.die'],
    [{ skills: { haggle: { abilities: [] } } }, 'skills.haggle.abilities'],
    [{ skills: { haggle: { courseDays: 31 } } }, 'skills.haggle.courseDays'],
    [{ skills: { haggle: { requires: [{ skill: 'haggle' }] } } }, 'skills.haggle.requires.0.skill'],
    [{ skills: { haggle: { requires: [{ skill: 'nothing' }] } } }, 'skills.haggle.requires.0.skill'],
    [{ skills: { haggle: { requires: [{ ability: 'int' }] } } }, 'skills.haggle.requires.0'],
    [{ skills: { haggle: null } }, 'skills.haggle'],
    [{ tiers: { expert: { from: 51 } } }, 'tiers.expert.from'],
    [{ monthDays: 0 }, 'monthDays'],
  ])('refuses %j', (patch, path) => {
    expect(playing().refusal(change('keep-levels', patch))).toMatchObject({ code: 'invalid-rules', details: { path } });
  });
});

describe('the sheet', () => {
  it.each([
    [25, 'untrained', -1, -2],
    [26, 'trained', 0, 0],
    [50, 'trained', 0, 0],
    [51, 'accomplished', 1, 2],
    [75, 'accomplished', 1, 2],
    [76, 'expert', 2, 4],
    [100, 'expert', 2, 4],
    [101, 'master', 3, 6],
  ])('calls %i %s, with the modifiers %i and %i', (rating, tier, low, high) => {
    const line = (modifiers) => haggle(playing({ proficiency: rating - 9, combat: { modifiers } }));
    expect([line('low').tier, line('low').modifier, line('high').modifier]).toEqual([tier, low, high]);
  });

  it('shows weapon modifiers, and half of Dexterity as the limit on blocks and parries', () => {
    const { weapons, blocksAndParries } = playing().sheet('ada');
    expect([weapons.bows, weapons.firearms.modifier, weapons.haggle]).toEqual([
      { name: 'Bows', rating: 13, modifier: -1 },
      -2,
      undefined,
    ]);
    expect(blocksAndParries).toBe(6);
  });

  it('explains a rating', () => {
    expect(percentile.parts('skills.haggle.rating', seasoned().ledger.character('ada'))).toEqual([
      { label: 'Mean of wis, cha', value: 9 },
      { label: 'Proficiency', value: 50 },
      { label: 'Improvements', value: 6 },
      { label: 'Decay', value: -1 },
    ]);
  });

  it('suggests what is due', () => {
    const { ledger } = seasoned();
    expect(percentile.prospects(ledger.character('ada'), ledger.rules('ada')).map(({ label }) => label)).toEqual([
      'Practise Haggle before it decays',
      'Take a formal course in Haggle',
    ]);
  });
});

it.each([1, 2, 3])('the demo plays through with seed %i', async (seed) => {
  const ledger = await demoLedger(percentile, 'demo', seed);
  expect(ledger.characters()).toHaveLength(3);
  expect(ledger.findings()).toEqual([]);
});
