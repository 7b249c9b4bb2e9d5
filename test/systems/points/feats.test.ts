import { scores } from '../../support/game.js';
import { ada, buy, campaign, feat, ranks, veteran } from './table.js';

const charming = { abilities: scores(10, 10, 10, 10, 10, 16) };
const ordained = buy('caster-level', 'tp', { tradition: 'divine' });

describe('a feat', () => {
  test('costs 3 points or its own price, and is refused with the figures', () => {
    const game = campaign({}, { feats: { wings: { name: 'Wings', cost: 28 } } });
    game.record(feat('swords', 'tp'));
    expect(game.refusal(feat('wings', 'tp'))).toMatchObject({
      code: 'insufficient-tp',
      message: 'Wings costs 28 TP and Ada has 27.',
    });
  });

  test('is taken once, or once for each choice, whatever the GM overrides', () => {
    const game = campaign();
    game.record([
      feat('swords', 'tp'),
      feat('exotic-weapon', 'tp', { choice: 'Whip' }),
      feat('exotic-weapon', 'tp', { choice: 'Net' }),
    ]);
    expect(game.sheet('ada').feats['exotic-weapon']).toMatchObject({ count: 2, effect: 'Whip and Net' });
    const again = [
      feat('swords', 'tp', { choice: 'long' }),
      feat('exotic-weapon', 'tp', { choice: 'whip' }),
      feat('bows', 'tp', { count: 2 }),
    ];
    for (const command of again)
      expect(game.refusal({ ...command, override: true, note: 'why not' }).code).toBe('already-known');
  });

  test('needs its prerequisites, even from TP', () => {
    const requires = [
      { feat: 'swords' },
      { ability: 'dex', score: 13 },
      { baseAttack: 1 },
      { skill: 'tumble', ranks: 2 },
    ];
    const game = veteran(1, {}, { feats: { riposte: { name: 'Riposte', requires } } });
    for (const [missing, remedy] of [
      ['Swords', feat('swords', 'tp')],
      ['Dexterity 13', ada('set-ability', { ability: 'dex', score: 13 })],
      ['base attack +1', buy('base-attack', 'tp', { count: 2 })],
      ['Tumble at rank 2', ranks('tumble', 'tp', 2)],
    ]) {
      expect(game.refusal(feat('riposte', 'tp'))).toMatchObject({
        code: 'prerequisite',
        message: `Riposte needs ${missing}, which Ada lacks.`,
      });
      game.record(remedy);
    }
    expect(game.record(feat('riposte', 'tp'))).toHaveLength(1);
  });

  test('exists for each of the sixteen weapon groups', () => {
    const feats = Object.values<{ kind }>(campaign().ledger.rules('ada')['feats']);
    expect(feats.filter(({ kind }) => kind === 'weapon-group')).toHaveLength(16);
  });
});

describe('a class ability', () => {
  test('comes by xp no sooner than to its class, and by TP at any time', () => {
    const game = veteran(2);
    expect(game.refusal(feat('still-mind', 'xp'))).toMatchObject({
      code: 'hit-die-cap',
      message: 'With xp, Still Mind needs 3 hit dice and Ada would have 2.',
    });
    game.record([feat('still-mind', 'tp'), feat('lay-on-hands', 'xp')]);
    expect(game.refusal(feat('lay-on-hands', 'xp')).message).toContain('another Lay on Hands needs 4 hit dice');
  });

  test("of a monk can be made to need Concentration of 3 more than the monk's level", () => {
    const game = veteran(7, {}, { disciplines: true });
    game.record(ranks('concentration', 'tp', 9));
    expect(game.refusal(feat('wholeness-of-body', 'xp')).message).toContain('needs Concentration at rank 10');
    expect(game.record([ranks('concentration', 'tp'), feat('wholeness-of-body', 'xp')])).toHaveLength(2);
  });

  test('heals or turns by the day, and healing stacks', () => {
    const game = veteran(0, charming);
    expect(game.refusal(feat('turn-undead', 'tp')).message).toContain('needs divine caster level 1');
    game.record([
      ordained,
      feat('turn-undead', 'tp'),
      feat('lay-on-hands', 'tp', { count: 2 }),
      feat('wholeness-of-body', 'tp', { count: 3 }),
    ]);
    expect(game.sheet('ada').feats).toMatchObject({
      'turn-undead': { perDay: 6, effect: '6 attempts a day' },
      'lay-on-hands': { perDay: 12 },
      'wholeness-of-body': { perDay: 30 },
    });
  });

  test('gives an animal companion by a faith of nature or by wild empathy, as strong as the better', () => {
    const game = veteran(0, { natureFaith: false });
    game.record({ ...ordained, count: 3 });
    expect(game.refusal(feat('animal-companion', 'tp')).message).toContain(
      'divine caster level 1 in a faith of nature or Wild Empathy at rank 1',
    );
    game.record([ranks('wild-empathy', 'tp', 2), feat('animal-companion', 'tp')]);
    expect(game.sheet('ada').feats['animal-companion'].power).toBe(2);
    game.record(ada('set-faith', { taboo: false, natureFaith: true }));
    expect(game.sheet('ada').feats['animal-companion'].power).toBe(3);
  });

  test('that releases spells is taken for each tradition apart', () => {
    const game = campaign();
    game.record(['arcane', 'divine'].map((tradition) => feat('release-spell', 'tp', { tradition })));
    expect(game.sheet('ada').feats['release-spell'].choices).toEqual(['arcane', 'divine']);
  });
});
