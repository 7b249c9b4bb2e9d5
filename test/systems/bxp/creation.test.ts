import { about, PLAYER, scores } from '../../support/game.js';
import { ada, allocate, buy, change, create, levels, newGame, OVERRIDE, runes, started, voiding } from './table.js';

const numbered = (prefix, count, fields = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${prefix}-${index + 1}`,
      { name: `${prefix} ${index + 1}`, bxp: 10, ...fields },
    ]),
  );

describe('making a character', () => {
  test('Koulibri costs 1,510 xp, so he converts 5 gp', () => {
    const [game, koulibri] = [newGame(), about('koulibri')];
    game.record(
      koulibri('create-character', {
        name: 'Koulibri',
        abilities: scores(14, 12, 13, 12, 15, 16),
        devotion: 'respectful',
      }),
    );
    expect(game.refusal(buy('priest-spell-casting', koulibri)).code).toBe('prerequisite');
    const prices = {
      'hit-dice-d8': 75,
      'sphere-combat': 20,
      'sphere-healing': 15,
      'priest-spell-casting': 200,
      'priest-saving-throws': 100,
      'priest-attacks': 300,
      'use-metal-armor': 25,
      'weapon-long-sword': 100,
      'weapon-short-bow': 100,
      'literacy-common': 75,
      'language-conquerors': 75,
      'literacy-conquerors': 75,
      'special-offense-conquerors': 150,
      friendliness: 100,
    };
    const entries = game.record(Object.keys(prices).map((skill) => buy(skill, koulibri)));
    expect(entries.map(({ charged }) => -charged.xp)).toEqual(Object.values(prices));
    expect(game.refusal(buy('oration', koulibri))).toMatchObject({
      code: 'insufficient-xp',
      message: 'Oration costs 100 xp and Koulibri has 90.',
    });

    game.record([koulibri('convert-gold', { gold: 5 }), buy('oration', koulibri), koulibri('begin-play')]);

    const sheet = game.sheet('koulibri');
    expect(sheet).toMatchObject({ status: 'active', gold: 95, hitDice: 1, level: 1 });
    expect(sheet.xp).toEqual({ earned: 1500, converted: 10, unspent: 0, purchases: 1510, inSkills: 0, drained: 0 });
    expect(sheet.skillLimit).toEqual({ limit: 17, used: 12, languageSlots: 3 });
    expect(sheet.skills['priest-spell-casting']).toMatchObject({ level: 1, xp: 0, nextLevelXp: 400, course: null });
    expect(game.refusal(koulibri('convert-gold', { gold: 1 })).code).toBe('wrong-status');
  });

  test('all 100 gp make 1,700 xp, and no more', () => {
    const game = newGame();
    game.record([create({ gold: undefined }), ada('convert-gold', { gold: 100 })]);
    expect(game.sheet('ada')).toMatchObject({ gold: 0, xp: { unspent: 1700, earned: 1500 } });
    expect(game.refusal(ada('convert-gold', { gold: 1 })).code).toBe('insufficient-gold');
  });

  test('play cannot begin without hit dice, attacks and saves', () => {
    const game = newGame();
    game.record([create(), buy('vigor')]);
    expect(game.refusal(ada('begin-play'))).toMatchObject({
      code: 'required-skills',
      message: 'Ada needs a skill in attacks and saves to begin play.',
    });
  });

  test("the starting values are the GM's to set, and follow a retroactive change if left out", () => {
    const game = newGame();
    expect(game.as(PLAYER).refusal(create({ gold: undefined, xp: 9000 })).kind).toBe('forbidden');
    game.as(PLAYER).record(create({ gold: undefined }));
    game.record(change({ start: { xp: 2000 } }, 'keep-levels'));
    expect(game.sheet('ada').xp).toMatchObject({ unspent: 2000, earned: 2000 });
  });

  test('an odd bxp rounds the price up, and a skill is bought once', () => {
    const game = started({}, newGame({ odd: { name: 'Odd', bxp: 25 } }));
    expect(game.record(buy('odd'))[0].charged).toEqual({ xp: '-13' });
    expect(game.refusal({ ...buy('odd'), ...OVERRIDE }).code).toBe('already-known');
  });

  test('bad input changes nothing', () => {
    const game = started();
    for (const fields of [...['50', 0, -5, 1.5, 1e18, null].map((amount) => ({ amount })), { amount: 5, amuont: 5 }]) {
      expect(game.refusal(ada('grant-xp', fields)).kind).toBe('malformed');
    }
    expect(game.refusal(buy('constructor')).code).toBe('unknown-skill');
    expect(game.refusal(ada('grant-xp', { amount: 9, direct: { constructor: 1 } })).code).toBe('unknown-skill');
    expect(game.refusal(create({ race: 'constructor' }, about('bo'))).code).toBe('unknown-race');
    expect(game.refusal([buy('runes'), allocate('runes', 1151)]).code).toBe('insufficient-xp');
    expect([game.sheet('ada').xp.unspent, runes(game)]).toEqual([1350, undefined]);
  });

  test.each([
    ['warrior', ['hit-dice-d10', 'warrior-attacks', 'warrior-saving-throws', 'weapon-long-sword', 'use-metal-armor']],
    ['rogue', ['hit-dice-d6', 'rogue-attacks', 'rogue-saving-throws', 'move-silently', 'backstab', 'open-locks']],
    ['wizard', ['hit-dice-d4', 'wizard-attacks', 'wizard-spell-casting', 'wizard-saving-throws', 'weapon-staff']],
  ])('the catalogue makes a %s within 1,500 xp', (_, skills) => {
    const game = newGame();
    game.record([create(), ...skills.map((skill) => buy(skill)), ada('begin-play')]);
    expect(game.sheet('ada').status).toBe('active');
  });
});

describe('the skill limit', () => {
  test('the limits are 18 skills at Con 15 with three hit dice, and 4 languages at Int 14', () => {
    const [crafts, tongues] = [numbered('craft', 16), numbered('tongue', 5, { group: 'language' })];
    const game = started({ abilities: scores(10, 10, 15, 14, 10, 10) }, newGame({ ...crafts, ...tongues }));
    game.record([
      allocate('vigor', 200),
      ...Object.keys(crafts)
        .slice(0, 15)
        .map((skill) => buy(skill)),
    ]);
    expect(game.refusal(buy('craft-16')).code).toBe('skill-limit');
    expect(game.refusal(buy('read-languages')).code).toBe('skill-limit');
    game.record(
      Object.keys(tongues)
        .slice(0, 4)
        .map((skill) => buy(skill)),
    );
    expect(game.refusal(buy('tongue-5')).code).toBe('skill-limit');
    expect(game.sheet('ada')).toMatchObject({ hitDice: 3, skillLimit: { limit: 18, used: 18, languageSlots: 4 } });

    game.record(ada('set-ability', { ability: 'con', score: 9 }));
    expect(game.sheet('ada')).toMatchObject({
      skillLimit: { limit: 17, used: 18 },
      skills: { 'craft-15': { level: 1 } },
    });
    expect(game.findings()).toEqual([]);
  });

  test('language slots follow Intelligence', () => {
    const game = started();
    const slots = Array.from({ length: 25 }, (_, index) => {
      game.record(ada('set-ability', { ability: 'int', score: index + 1 }));
      return game.sheet('ada').skillLimit.languageSlots;
    });
    expect(slots.join()).toBe('0,1,1,1,1,1,1,1,2,2,2,3,3,4,4,5,6,7,8,9,10,11,12,15,20');
  });

  test.each(['wizard-spell-casting', 'wizard-scrolls', 'priest-scrolls', 'read-languages'])(
    '%s includes Common literacy',
    (skill) => {
      const game = started({}, newGame({ law: { name: 'Law', bxp: 10, requires: [{ skill: 'literacy-common' }] } }));
      game.record([buy('language-elf'), buy('language-orc'), buy(skill)]);
      expect(game.sheet('ada')).toMatchObject({
        skillLimit: { used: 4 },
        included: { 'literacy-common': { name: 'Literacy (Common)' } },
      });
      expect(game.refusal(buy('literacy-common')).code).toBe('already-known');
      expect(game.record(buy('law'))).toHaveLength(1);
    },
  );

  test('literacy that was bought first gives up its slot', () => {
    const game = started();
    game.record(['language-elf', 'language-orc', 'literacy-common'].map((skill) => buy(skill)));
    expect(game.sheet('ada').skillLimit.used).toBe(4);
    game.record(buy('priest-scrolls'));
    expect(game.sheet('ada').skillLimit.used).toBe(4);
  });
});

describe('races', () => {
  test('a gnome fills her slots free, and her native tongue takes none', () => {
    const game = newGame();
    game.record(create({ race: 'gnome', languages: ['Gnome', 'common', 'burrowing mammals'] }));
    const sheet = game.sheet('ada');
    expect(levels(sheet)).toEqual({ 'language-common': 1, 'language-burrowing-mammals': 1 });
    expect(sheet).toMatchObject({ nativeTongue: 'gnome', xp: { unspent: 1500 }, skillLimit: { used: 0 } });
    expect(game.refusal(buy('language-gnome')).code).toBe('already-known');
    game.record([buy('language-elf'), allocate('language-common', 150)]);
    expect(game.sheet('ada')).toMatchObject({ skillLimit: { used: 1 }, skills: { 'language-common': { level: 2 } } });
  });

  test("a half-elf's native tongue is the first of Elf and Common that she names", () => {
    const game = newGame();
    game.record(create({ race: 'half-elf', languages: ['orc', 'elf', 'common'] }));
    expect(game.sheet('ada').nativeTongue).toBe('elf');
  });

  test.each(['elf', 'common'])("an amendment of her name keeps a half-elf's native tongue, %s", (tongue) => {
    const game = newGame();
    const [{ seq }] = game.record(create({ race: 'half-elf', languages: [tongue, 'orc'] }));
    game.record({ type: 'amend', seq, with: { name: 'Adah' } });
    expect(game.sheet('ada')).toMatchObject({ name: 'Adah', nativeTongue: tongue });
  });

  test.each([
    ['restriction', { languages: ['elf'] }],
    ['restriction', { race: 'dwarf', languages: ['elf'] }],
    ['restriction', { race: 'dwarf', languages: ['martian'] }],
    ['skill-limit', { race: 'dwarf', languages: ['common', 'orc', 'goblin'] }],
  ])('free languages are refused with %s for %j', (code, fields) => {
    expect(newGame().refusal(create(fields)).code).toBe(code);
  });

  test('no dwarf has a spell book, unless the GM allows it', () => {
    const game = started({ race: 'dwarf' });
    expect(game.refusal(buy('wizard-spell-casting'))).toMatchObject({
      code: 'restriction',
      message: 'Ada cannot learn Wizard Spell Casting: it needs a race open to the mage class (not dwarf).',
    });
    game.record({ ...buy('wizard-spell-casting'), ...OVERRIDE });
    expect(game.findings()).toEqual([]);
  });

  test('a free language cannot be removed from under its speaker', () => {
    const game = newGame();
    const [created] = game.record(create({ race: 'gnome', languages: ['burrowing-mammals'] }));
    const removal = change(
      { races: { gnome: { languages: [] } }, skills: { 'language-burrowing-mammals': null } },
      'keep-levels',
    );
    expect(game.refusal(removal).code).toBe('invalid-rules');

    const [voided] = game.record(voiding(created));
    game.record([removal, voiding(voided)]);
    expect([levels(game.sheet('ada')), game.findingCodes()]).toEqual([{}, ['restriction']]);
  });
});

test("a player may spell out the rules' starting values, and no others", () => {
  const game = newGame().as(PLAYER);
  expect(game.refusal(create({ xp: 1501, gold: 100 })).code).toBe('forbidden');
  game.record(create({ xp: 1500, gold: 100 }));
  expect(game.sheet('ada')).toMatchObject({ xp: { unspent: 1500 }, gold: 100 });
});
