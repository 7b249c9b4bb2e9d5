// Groups, choices, creation, subjects, second pools, investing and exchanges.
import { custom } from '../../../src/systems/custom/index.js';
import { ask } from '../../reports/support.js';
import { Game, PLAYER, wait } from '../../support/game.js';
import { ada, change, gameWith, lower, raise, standing, train } from './table.js';

const patch = (mode, rules) => ({ type: 'change-rules', mode, patch: rules });
const choose = (option) => ada('choose', { choice: 'clan', option });
const invest = (trait, amount) => ada('invest', { trait, amount });
const balances = (game) =>
  Object.fromEntries(Object.entries<{ balance }>(game.sheet('ada').pools).map(([id, { balance }]) => [id, balance]));

const CLANS = {
  pools: { xp: { start: 100 } },
  choices: {
    clan: {
      name: 'Clan',
      options: {
        wolf: { name: 'Wolf', favours: ['might'] },
        owl: { name: 'Owl', favours: ['sight'], start: { sight: 1 } },
      },
    },
  },
  groups: { gifts: { name: 'Gifts', max: 5, cost: { formula: 'rank * IF(favoured, 5, 7)' } } },
  traits: { might: { name: 'Might', group: 'gifts' }, sight: { name: 'Sight', group: 'gifts' } },
};

function inClan(clan, more?) {
  const game = new Game(custom, CLANS);
  if (more) game.record(patch('keep-levels', more));
  game.record(ada('create-character', { name: 'Ada', choices: { clan } }));
  return game;
}

describe('groups', () => {
  test("a trait's own field replaces the group's", () => {
    const game = inClan('wolf', { traits: { sight: { cost: { flat: 1 }, max: 9 } } });
    game.record([raise('sight', 7), raise('might', 2)]);
    expect(game.sheet('ada').groups.gifts).toEqual({ name: 'Gifts', count: 2, spent: 22 });
  });

  test('one that is declared from now on leaves older purchases alone', () => {
    const game = gameWith({ sword: { group: 'arms', cost: { flat: 5 } } });
    game.record([raise('sword'), patch('from-now', { groups: { arms: { alsoCosts: { gold: { flat: 3 } } } } })]);
    expect(balances(game)).toEqual({ xp: 95, gold: 0 });
    expect(game.refusal(raise('sword')).message).toBe('Sword costs 3 gold and Ada has 0.');
  });

  test.each([
    [{ groups: { gifts: { pool: 'karma' } } }, 'groups.gifts.pool'],
    [{ groups: { gifts: { cost: null } } }, 'traits.might.cost'],
    [{ groups: { gifts: { max: "'five'" } } }, 'groups.gifts.max'],
    [{ groups: { gifts: { alsoCosts: { xp: { flat: 1 } } } } }, 'groups.gifts.alsoCosts.xp'],
    [{ choices: { clan: { options: { owl: { favours: ['sihgt'] } } } } }, 'choices.clan.options.owl.favours.0'],
    [{ choices: { clan: { options: { owl: { start: { sight: 6 } } } } } }, 'choices.clan.options.owl.start.sight'],
    [{ choices: { clan: { options: { wolf: null } } } }, 'choices.clan.options.wolf'],
    [{ exchanges: { sell: { name: 'Sell', from: 'xp', to: 'gems', rate: 1 } } }, 'exchanges.sell.to'],
  ])('%j is refused at %s', (rules, path) => {
    expect(inClan('wolf').refusal(patch('keep-levels', rules))).toMatchObject({
      code: 'invalid-rules',
      details: { path },
    });
  });
});

describe('choices', () => {
  test('a corrected choice reprices what came after it, and `to` still reaches its rank', () => {
    const game = inClan('wolf');
    game.record(ada('raise', { trait: 'sight', to: 2 }));
    expect(standing(game, 'sight')).toMatchObject({ rank: 2, spent: 21 });
    game.record({ type: 'amend', seq: 2, with: { choices: { clan: 'owl' } } });
    expect(standing(game, 'sight')).toMatchObject({ rank: 2, spent: 10 });
    expect(game.refusal(ada('raise', { trait: 'sight', to: 2 })).code).toBe('already-known');
  });

  test("in play a choice is the GM's, gives no rank, and prices only what follows", () => {
    const game = inClan('wolf');
    expect(game.as(PLAYER).refusal(choose('owl')).kind).toBe('forbidden');
    game.record([raise('might'), choose('owl'), raise('might')]);
    expect([standing(game, 'might').spent, standing(game, 'sight').rank]).toEqual([5 + 14, 0]);
    expect(game.refusal(choose('wlof'))).toMatchObject({
      code: 'unknown-option',
      message: expect.stringContaining('"wolf"'),
    });
  });

  test("under keep-spending, each entry's points buy ranks at the prices that apply there", () => {
    const game = inClan('wolf');
    game.record([raise('might', 2), choose('owl'), raise('might')]);
    game.record(patch('keep-spending', { groups: { gifts: { cost: { formula: 'IF(favoured, 4, 100)' } } } }));
    expect(standing(game, 'might')).toEqual({ rank: 3, spent: 36, nextCost: 76, xp: 64 });
  });

  test.each(['keep-levels', 'keep-spending'])('a gift stays one free rank under %s', (mode) => {
    const game = inClan('wolf');
    game.record([
      ada('raise', { trait: 'might', free: true }),
      patch(mode, { groups: { gifts: { cost: { formula: 1 } } } }),
    ]);
    expect(standing(game, 'might')).toMatchObject({ rank: 1, spent: 0, xp: 100 });
    expect(game.as(PLAYER).refusal(ada('raise', { trait: 'might', free: true })).kind).toBe('forbidden');
  });
});

describe('choices that add up', () => {
  const skill = (name, tags?) => ({ name, group: 'skills', tags });
  const rules = {
    pools: { xp: { start: 100 } },
    groups: { skills: { start: 1, cost: { formula: '9 - 3 * favours' } } },
    traits: { aim: skill('Aim', ['finesse', 'war']), brawl: skill('Brawl', ['war']), craft: skill('Craft') },
    derived: { war: { name: 'War', formula: "ranksIn('war')" } },
    choices: {
      home: {
        name: 'Home',
        options: { hive: { name: 'Hive', favours: ['finesse', 'war'], adds: { aim: 1, craft: -1 } } },
      },
      school: { name: 'School', among: ['war'], adds: 1 },
      first: { name: 'First calling', among: ['skills'], set: 'callings' },
      second: { name: 'Second calling', among: ['skills'], set: 'callings' },
    },
  };
  const create = (choices) => ada('create-character', { name: 'Ada', choices });

  test('bonuses stack, tags are counted, and a player picks what is favoured', () => {
    const game = new Game(custom, rules);
    game.record(create({ home: 'hive', school: 'aim', first: 'craft' }));
    const { traits, derived } = game.sheet('ada');
    expect(Object.values<{ rank; nextCost }>(traits).map(({ rank, nextCost }) => [rank, nextCost])).toEqual([
      [3, 3],
      [1, 6],
      [0, 6],
    ]);
    expect(derived.war.value).toBe(4);
  });

  test('an amendment keeps the choices that it does not name', () => {
    const game = new Game(custom, rules);
    game.record([
      create({ home: 'hive', first: 'aim' }),
      { type: 'amend', seq: 2, with: { choices: { first: 'craft' } } },
    ]);
    expect(game.sheet('ada').choices).toMatchObject({ home: 'hive', first: 'craft' });
  });

  test('a smaller bonus is paid for under keep-levels', () => {
    const game = new Game(custom, rules);
    game.record([
      create({ home: 'hive' }),
      patch('keep-levels', { choices: { home: { options: { hive: { adds: { aim: 0 } } } } } }),
    ]);
    expect(standing(game, 'aim')).toMatchObject({ rank: 2, spent: 3 });
  });

  test.each([
    [{ first: 'aim', second: 'aim' }, 'already-chosen'],
    [{ school: 'craft' }, 'unknown-option'],
  ])('%j is refused', (choices, code) => expect(new Game(custom, rules).refusal(create(choices)).code).toBe(code));
});

describe('creation', () => {
  test('a second pool pays when the first has run out', () => {
    const creation = { pool: 'dots', cost: { flat: 1 }, otherwise: { pool: 'freebies', cost: { flat: 5 } } };
    const pools = { dots: { name: 'dots', start: 2 }, freebies: { name: 'freebies', start: 15 } };
    const game = gameWith({ wits: { cost: { perRank: 4 }, creation } }, { pools });
    game.record(raise('wits', 3));
    expect(balances(game)).toMatchObject({ dots: 0, freebies: 10 });
    expect(game.sheet('ada').traits.wits.nextCosts).toBe('5 freebies');
    game.record(lower('wits', { ranks: 2, refund: true }));
    expect(balances(game)).toMatchObject({ dots: 1, freebies: 15 });
  });

  const DOTS = {
    pools: { dots: { name: 'dots', start: 4 } },
    groups: { gifts: { creation: { pool: 'dots', cost: { flat: 1 } }, trainingDays: 9 } },
  };

  test('dots pay, nothing is trained, and a player can take a rank back until play begins', () => {
    const game = inClan('wolf', DOTS);
    const player = game.as(PLAYER);
    player.submit([raise('might', 3), lower('might', { refund: true })]);
    expect(game.sheet('ada')).toMatchObject({ status: 'creating', traits: { might: { rank: 2, spent: 2 } } });
    player.submit([ada('begin-play'), raise('might')]);
    expect(game.sheet('ada').traits.might).toMatchObject({
      rank: 2,
      spent: 15,
      alsoSpent: { dots: 2 },
      course: { toRank: 3 },
    });
    expect(player.refusal(lower('might', { refund: true })).kind).toBe('forbidden');
    game.record(lower('might', { ranks: 2, refund: true }));
    expect(balances(game)).toMatchObject({ xp: 100, dots: 3 });
  });

  test('a new choice moves the starting ranks, and what was bought on them is refunded or paid for', () => {
    const game = inClan('owl', DOTS);
    const sight = (request) => [game.record(request), standing(game, 'sight').rank, balances(game).dots].slice(1);
    expect(sight(choose('wolf'))).toEqual([0, 4]);
    expect(sight(raise('sight', 2))).toEqual([2, 2]);
    expect(sight(choose('owl'))).toEqual([2, 3]);
    expect(sight(choose('wolf'))).toEqual([2, 2]);
  });

  test('a price that counts from the start follows the new one', () => {
    const creation = { pool: 'dots', cost: { formula: "rank - (choice('clan') = 'owl')" } };
    const game = inClan('wolf', { ...DOTS, traits: { sight: { creation } } });
    game.record([raise('sight', 2), choose('owl')]);
    expect(standing(game, 'sight')).toMatchObject({ rank: 2, spent: 1 });
  });

  test("an option's points come and go with it", () => {
    const game = inClan('owl', { ...DOTS, choices: { clan: { options: { owl: { pools: { dots: 2 } } } } } });
    expect(balances(game).dots).toBe(6);
    game.record(choose('wolf'));
    expect(game.sheet('ada').pools.dots).toMatchObject({ balance: 4, earned: 4 });
  });

  test('a new choice reprices what was bought before it', () => {
    const lore = { name: 'Lore', group: 'gifts', subjects: true };
    const owl = { favours: ['lore'] };
    const game = inClan('wolf', {
      groups: { gifts: { creation: {} } },
      traits: { lore },
      choices: { clan: { options: { owl } } },
    });
    game.record([raise('might', 2), ada('raise', { trait: 'lore', subject: 'Rivers' })]);
    expect(game.claimIn(choose('owl'))).toBeUndefined();
    game.record(choose('owl'));
    expect([standing(game, 'might').spent, standing(game, 'lore').spent]).toEqual([21, 5]);
    game.record(patch('keep-spending', { groups: { gifts: { cost: { formula: 'IF(favoured, 1, 7)' } } } }));
    expect(standing(game, 'might')).toMatchObject({ spent: 21, xp: 74 });
  });

  test("keeping what only the old choice allowed needs the GM's word", () => {
    const game = inClan('wolf', { ...DOTS, traits: { might: { requires: [{ formula: "choice('clan') = 'wolf'" }] } } });
    expect(game.claimIn(choose('owl'))).toBeUndefined();
    game.record(raise('might'));
    expect(game.claimIn(choose('owl'))).toBe('keeping Might on terms that no longer hold');
  });

  test('the second pool pays past the end of a table', () => {
    const creation = { pool: 'dots', cost: { table: [1, 1] }, otherwise: { pool: 'xp' } };
    const game = gameWith({ wits: { cost: { flat: 4 }, creation } }, { pools: DOTS.pools });
    game.record([raise('wits', 3), ada('begin-play')]);
    expect([standing(game, 'wits'), balances(game).dots]).toMatchObject([{ rank: 3, spent: 4, xp: 96 }, 2]);
  });

  test('so does keeping a rank whose ground is given back', () => {
    const game = inClan('wolf', { ...DOTS, traits: { might: { max: "rankOf('sight')" } } });
    game.record([raise('sight', 3), raise('might')]);
    const claims = [2, 3].map((ranks) => game.claimIn(lower('sight', { ranks, refund: true })));
    expect(claims).toEqual([undefined, 'keeping Might on terms that no longer hold']);
  });

  test('a player takes a flaw only while creating, and unasked only within a limit', () => {
    const flaws = {
      hunted: { name: 'Hunted', cost: { formula: -5 }, max: 1 },
      odd: { name: 'Odd', cost: { flat: -1 } },
    };
    const game = inClan('wolf', { ...DOTS, traits: flaws });
    expect([raise('hunted'), raise('odd')].map((request) => game.claimIn(request))).toEqual([
      undefined,
      'a flaw that has no limit',
    ]);
    game.record(ada('begin-play'));
    expect(game.as(PLAYER).refusal(raise('hunted')).kind).toBe('forbidden');
  });

  test('play begins when the character is ready', () => {
    const game = inClan('wolf', { ...DOTS, ready: [{ formula: "balance('dots') = 0", message: 'Spend every dot.' }] });
    expect(game.refusal(ada('begin-play'))).toMatchObject({ code: 'prerequisite', message: 'Spend every dot.' });
    game.record([raise('might', 4), ada('begin-play')]);
    expect(game.sheet('ada').status).toBe('active');
  });

  test('adding it to the rules sends no one back to be made', () => {
    const game = inClan('wolf');
    game.record([raise('might'), patch('keep-levels', DOTS)]);
    expect(game.sheet('ada')).toMatchObject({ status: 'active', traits: { might: { rank: 1, spent: 5 } } });
  });

  test('a starting rank sells for its price, which is not earned', () => {
    const game = gameWith({ st: { start: 10, min: 8, cost: { flat: 10 }, creation: {} } });
    game.as(PLAYER).submit(lower('st', { ranks: 2, refund: true }));
    expect(game.sheet('ada').pools.xp).toMatchObject({ balance: 120, earned: 100 });
    expect(game.refusal(lower('st', { refund: true })).code).toBe('at-minimum');
    game.record(change('keep-spending', 'st', { cost: { flat: 20 } }));
    expect(standing(game, 'st')).toMatchObject({ rank: 8, xp: 120 });
  });
});

describe('formulas that allow or refuse', () => {
  test('a requirement is refused in its own words, for each rank, and on buying only', () => {
    const requires = [{ formula: "rank <= rankOf('wits')", message: 'No skill outruns Wits.' }];
    const game = gameWith({ wits: { cost: { flat: 1 } }, sword: { cost: { flat: 1 }, requires } });
    game.record(raise('wits', 2));
    expect(game.refusal(raise('sword', 3))).toMatchObject({ code: 'prerequisite', message: 'No skill outruns Wits.' });
    game.record([raise('sword', 2), lower('wits', { refund: true })]);
    expect(game.findings()).toEqual([]);
  });

  test('recent counts the ranks of the last days, today included', () => {
    const game = gameWith({ sword: { cost: { flat: 1 }, requires: [{ formula: "recent('sword', 7) < 2" }] } });
    expect(game.refusal(raise('sword', 3)).code).toBe('prerequisite');
    game.record([ada('raise', { trait: 'sword', free: true }), raise('sword', 2), wait(6)]);
    expect(game.refusal(raise('sword')).code).toBe('prerequisite');
    game.record([wait(1), raise('sword')]);
    expect(standing(game, 'sword').rank).toBe(4);
  });

  test('or those since a derived value last changed, by an award too', () => {
    const game = gameWith(
      { vigor: { group: 'dice', cost: { flat: 1 }, requires: [{ formula: "recent('dice', 'tier') = 0" }] } },
      { derived: { tier: { name: 'Tier', formula: "FLOOR(earned('xp') / 50)" } } },
    );
    game.record([raise('vigor'), { type: 'award', xp: 49 }]);
    expect(game.refusal(raise('vigor')).code).toBe('prerequisite');
    game.record([{ type: 'award', xp: 1 }, raise('vigor')]);
    expect(game.refusal(raise('vigor')).code).toBe('prerequisite');
  });

  test("in a group's formula, self is each of its traits", () => {
    const arms = { cost: { formula: '1 + rankOf(self)' }, requires: [{ formula: "recent(self, 'tier') < 2" }] };
    const derived = { tier: { name: 'Tier', formula: "earned('xp')" } };
    const game = gameWith({ sword: { group: 'arms' }, bow: { group: 'arms' } }, { groups: { arms }, derived });
    game.record([raise('bow', 2), raise('sword')]);
    expect([standing(game, 'bow').spent, standing(game, 'sword').spent]).toEqual([3, 1]);
    expect(game.refusal(raise('bow')).code).toBe('prerequisite');
  });

  test('a limit', () => {
    const flaw = { group: 'flaws', cost: { flat: -30 } };
    const game = gameWith({ odd: flaw, poor: flaw }, { limits: { flaws: { points: "earned('xp') / 2" } } });
    game.record(raise('odd'));
    expect(game.refusal(raise('poor')).code).toBe('group-limit');
    game.record([{ type: 'award', xp: 20 }, raise('poor')]);
    expect(game.sheet('ada').groups.flaws).toMatchObject({ spent: -60, mostPoints: 60 });
  });

  test('days of training by rank', () => {
    const game = gameWith({ bow: { cost: { flat: 1 }, trainingDays: '(rank - 1) * 1.5' } });
    game.record(raise('bow', 3));
    expect(game.sheet('ada').traits.bow).toMatchObject({ rank: 1, course: { toRank: 3, length: 2 } });
    expect(game.record(train('bow'))).toHaveLength(2 + 3);
    expect(standing(game, 'bow').rank).toBe(3);
  });

  test('a price can read a rank that is paid for and not yet trained', () => {
    const game = gameWith({
      bow: { cost: { flat: 1 }, trainingDays: 5 },
      volley: { cost: { formula: "10 * paidRank('bow') + rankOf('bow')" } },
    });
    game.record(raise('bow', 2));
    expect(standing(game, 'volley').nextCost).toBe(20);
  });
});

describe('buying off', () => {
  test.each([
    [undefined, 90],
    ['keep-levels', 70],
    ['keep-spending', 90],
  ])('has its own price (changed %s)', (mode, xp) => {
    const game = gameWith({ hunted: { cost: { flat: -10 }, buyOff: { flat: 20 } } });
    game.record(raise('hunted'));
    game.as(PLAYER).submit(lower('hunted'));
    if (mode) game.record(change(mode, 'hunted', { buyOff: { flat: 40 } }));
    expect(standing(game, 'hunted')).toMatchObject({ rank: 0, spent: 0, xp });
  });

  test('a flaw that the GM gave for nothing still costs its price to lose', () => {
    const game = gameWith({ hunted: { cost: { flat: -10 } } });
    game.record([ada('raise', { trait: 'hunted', free: true }), lower('hunted')]);
    expect(standing(game, 'hunted').xp).toBe(90);
  });
});

describe('a second pool', () => {
  function scholar() {
    const game = gameWith({ lore: { cost: { flat: 4 }, alsoCosts: { gold: { perRank: 10 } } } });
    game.record([{ type: 'award', gold: 100 }, raise('lore', 3)]);
    return game;
  }

  test.each([
    ['a refund', lower('lore', { refund: true }), 2, { xp: 92, gold: 70 }],
    ['a drain', lower('lore'), 2, { xp: 88, gold: 40 }],
    ['keep-levels', change('keep-levels', 'lore', { alsoCosts: { gold: { perRank: 5 } } }), 3, { xp: 88, gold: 70 }],
    [
      'keep-spending',
      change('keep-spending', 'lore', { alsoCosts: { gold: { perRank: 20 } } }),
      2,
      { xp: 88, gold: 40 },
    ],
    ['cheaper xp alone', change('keep-spending', 'lore', { cost: { flat: 1 } }), 3, { xp: 88, gold: 40 }],
  ])('after %s', (_, request, rank, pools) => {
    const game = scholar();
    game.record(request);
    expect([standing(game, 'lore').rank, balances(game)]).toEqual([rank, pools]);
  });
});

describe('subjects', () => {
  const lore = (subject, more?) => ada('raise', { trait: 'lore', subject, ...more });
  const scholar = () => gameWith({ lore: { subjects: true, cost: { perRank: 1 } }, sword: { cost: { flat: 1 } } });

  test('each has its own rank, however it is spelt', () => {
    const game = scholar();
    game.record(
      ['Old kings', ' old  KINGS ', 'Élan', 'elan', 'C++', 'C#', 'Реки', 'constructor'].map((name) => lore(name)),
    );
    const { rank, spent, subjects } = game.sheet('ada').traits.lore;
    expect(Object.keys(subjects)).toEqual(['old-kings', 'elan', 'c-plus-plus', 'c-sharp', 'реки', 'constructor']);
    expect([rank, spent, subjects['old-kings']]).toMatchObject([2, 10, { name: 'Old kings', rank: 2, spent: 3 }]);
  });

  test.each([[lore(undefined)], [lore('?!')], [lore('Rapier', { trait: 'sword' })]])('%j is malformed', (request) => {
    expect(scholar().refusal(request)).toMatchObject({ kind: 'malformed', details: { path: 'subject' } });
  });

  test('an option can start with one, and favour one', () => {
    const subjects = [
      { trait: 'lore', subject: 'Night', start: 1 },
      { trait: 'lore', subject: 'Stars', favoured: true },
    ];
    const traits = { lore: { name: 'Lore', group: 'gifts', subjects: true, creation: {} } };
    const game = inClan('owl', { traits, choices: { clan: { options: { owl: { subjects } } } } });
    const held = () =>
      Object.values<{ name; rank; spent }>(game.sheet('ada').traits.lore.subjects).map(
        ({ name, rank, spent }) => `${name} ${rank} ${spent}`,
      );
    game.record([lore('stars'), lore('Rivers')]);
    expect(held()).toEqual(['Night 1 0', 'stars 1 5', 'Rivers 1 7']);
    const [{ seq }] = game.record(choose('wolf'));
    expect(held()).toEqual(['Night 0 0', 'stars 1 7', 'Rivers 1 7']);
    game.record([
      { type: 'undo', seq },
      patch('keep-levels', { choices: { clan: { options: { owl: { subjects: null } } } } }),
    ]);
    expect(held()).toEqual(['Night 1 7', 'stars 1 7', 'Rivers 1 7']);
  });

  test('what next offers each that is held, and a new one', () => {
    const game = scholar();
    game.record(lore('Rivers'));
    const offers = ask(game, 'next', { character: 'ada' }).prospects.filter(({ command }) => command.trait === 'lore');
    expect(offers.map(({ command, asks, moved }) => [command.subject, asks, moved.xp])).toEqual([
      ['Rivers', undefined, -2],
      [undefined, 'subject', -1],
    ]);
  });
});

describe('investing', () => {
  function student() {
    const game = gameWith({ art: { cost: { perRank: 5 }, max: 3 } });
    game.record([invest('art', 12), ada('grant', { pool: 'xp', amount: 4, trait: 'art' })]);
    return game;
  }

  test.each([
    ['from-now', { rank: 2, spent: 16, xp: 88 }],
    ['keep-levels', { rank: 2, spent: 31, xp: 73 }],
    ['keep-spending', { rank: 1, spent: 16, xp: 88 }],
  ])('%s to twice the price', (mode, expected) => {
    const game = student();
    game.record(change(mode, 'art', { cost: { perRank: 10 } }));
    expect(standing(game, 'art')).toMatchObject(expected);
  });

  test('no point is put where it could buy nothing', () => {
    expect(student().refusal(invest('art', 20))).toMatchObject({
      code: 'at-maximum',
      message: 'Art stops at rank 3, and Ada would have 6 xp too many in it.',
    });
    expect(student().refusal(ada('grant', { pool: 'gold', amount: 4, trait: 'art' })).message).toBe(
      'Art is paid for in xp, not gold.',
    );
  });

  test('points banked at creation count in play, where a rank has one price', () => {
    const game = gameWith(
      { art: { cost: { perRank: 5 }, creation: { pool: 'youth' } } },
      { pools: { youth: { name: 'youth', start: 12 } } },
    );
    game.record([invest('art', 12), ada('begin-play'), invest('art', 3)]);
    expect([standing(game, 'art').rank, balances(game)]).toMatchObject([2, { xp: 97, youth: 0 }]);
  });

  test('banked points can be given back', () => {
    const game = student();
    game.record(lower('art', { banked: true, refund: true }));
    expect(standing(game, 'art')).toEqual({ rank: 2, spent: 15, nextCost: 15, xp: 89 });
  });
});

describe('pools', () => {
  const rules = {
    pools: { fame: { name: 'fame' } },
    exchanges: { boast: { name: 'Boast', from: 'xp', to: 'fame', rate: '1 / 3' } },
  };

  test('an exchange is exact, is not earned, and loses no part of a point', () => {
    const game = gameWith({}, rules);
    game.as(PLAYER).submit(ada('exchange', { exchange: 'boast', amount: 9 }));
    expect(game.sheet('ada').pools).toMatchObject({ xp: { balance: 91 }, fame: { balance: 3, earned: 0 } });
    expect(game.refusal(ada('exchange', { exchange: 'boast', amount: 4 })).code).toBe('uneven');
  });

  test('an award fills any pool, and is amended whole', () => {
    const game = gameWith({}, rules);
    game.record({ type: 'create-character', character: 'bo', name: 'Bo' });
    const award = { type: 'award', xp: 10, pools: { fame: 5 }, mode: 'split' };
    expect(game.refusal(award).details.remainder).toEqual({ fame: 1 });
    const [{ seq }] = game.record({ ...award, remainderTo: 'ada' });
    expect(game.sheet('ada').pools.fame).toMatchObject({ balance: 3, earned: 3 });
    game.record({ type: 'amend', seq, with: { type: 'award', pools: { fame: 8 } } });
    expect(balances(game)).toMatchObject({ xp: 105, fame: 4 });
  });

  test('a GM takes back what was earned, with a reason', () => {
    const game = gameWith({}, { derived: { level: { name: 'Level', formula: "FLOOR(earned('xp') / 100)" } } });
    const taking = (amount, note?) => ada('take-back', { pool: 'xp', amount, note });
    expect(game.refusal(taking(10)).details.path).toBe('note');
    expect(game.refusal(taking(101, 'Why not')).code).toBe('not-earned');
    game.record(taking(10, 'Counted twice'));
    expect(game.sheet('ada')).toMatchObject({
      pools: { xp: { balance: 90, earned: 90 } },
      derived: { level: { value: 0 } },
    });
  });

  test('a limit with decimals is stored as text, and read as a number', () => {
    const game = gameWith({}, { limits: { arms: { points: 2.5 } } });
    expect([game.ledger.entry(1).data.rules.limits, game.ledger.rules().limits]).toEqual([
      { arms: { points: '2.5' } },
      { arms: { points: 2.5 } },
    ]);
  });
});

describe('reports', () => {
  test('a price and a derived value are explained down to their terms', () => {
    const game = inClan('wolf', { derived: { punch: { name: 'Punch', formula: "2 * rankOf('might') + 1" } } });
    game.record([
      raise('might'),
      patch('keep-levels', { groups: { gifts: { cost: { formula: 'rank * IF(favoured, 6, 7)' } } } }),
    ]);
    const spent = ask(game, 'explain', { character: 'ada', path: 'traits.might.spent' });
    expect(spent.terms.at(-1)).toMatchObject({
      change: 6,
      rules: [1, game.ledger.head],
      workings: [
        'The price of rank 1, in xp = rank * IF(favoured, 6, 7) = 6, where rank is 1, favoured is 1 and IF(favoured, 6, 7) is 6.',
      ],
    });
    const punch = ask(game, 'explain', { character: 'ada', path: 'derived.punch.value' });
    expect(punch.workings).toEqual(["Punch = 2 * rankOf('might') + 1 = 3, where rankOf('might') is 1."]);
    expect(punch.terms.map(({ total }) => total)).toEqual([1, 3]);
  });

  test('the chart of a derived value follows it down as the days pass', () => {
    const game = gameWith(
      { sword: { cost: { flat: 1 } } },
      { derived: { zeal: { name: 'Zeal', formula: "recent('sword', 5)" } } },
    );
    game.record([raise('sword', 2), wait(9), raise('sword')]);
    const line = ask(game, 'series', { character: 'ada' }).lines.find(({ path }) => path === 'derived.zeal.value');
    expect(line.points.map(({ value }) => value)).toEqual([2, 1]);
  });

  test('a trait with one rank is just taken, and what next can be asked for one group', () => {
    const merit = { group: 'merits', cost: { flat: 1 }, max: 1 };
    const game = gameWith({ sword: { cost: { flat: 1 } }, fame: merit, elan: { ...merit, requires: ['fame'] } });
    const { prospects } = ask(game, 'next', { character: 'ada', group: 'Merit' });
    expect(prospects.map(({ label, missing }) => [label, missing[0]?.message])).toEqual([
      ['Take Fame', undefined],
      ['Take Elan', 'Elan needs Fame, which Ada lacks.'],
    ]);
  });

  test('a derived value goes by its name', () => {
    const tier = { name: 'Tier', formula: "FLOOR(earned('xp') / 100)", valueNames: ['Novice', 'Veteran'] };
    const game = gameWith({}, { derived: { tier } });
    game.record({ type: 'award', xp: 100 });
    expect(ask(game, 'history', { character: 'ada' }).rows.at(-1).sentence).toBe('Was awarded 100 xp: tier Veteran');
  });

  test('a rebalance tells of the traits that are held, and not of those on offer', () => {
    const game = gameWith({ sword: { cost: { flat: 1 } }, axe: { cost: { flat: 1 } }, bow: { cost: { flat: 1 } } });
    game.record(raise('sword'));
    const traits = {
      sword: { cost: { flat: 2 } },
      axe: { cost: { flat: 2 } },
      bow: null,
      net: { name: 'Net', cost: { flat: 1 } },
    };
    const [{ changes, alarms }] = ask(game, 'rebalance', { patch: { traits } }).modes.find(
      ({ mode }) => mode === 'keep-levels',
    ).outcomes;
    expect(changes.map(({ path }) => path)).toEqual([
      'pools.xp.balance',
      'traits.sword.spent',
      'traits.sword.nextCost',
    ]);
    expect(alarms).toEqual([]);
  });

  test('ranks go by their names', () => {
    const game = gameWith({ vigor: { cost: { flat: 1 }, start: 1, max: 3, rankNames: ['d4', 'd6', 'd8'] } });
    game.record(raise('vigor'));
    expect(game.sheet('ada').traits.vigor.rankName).toBe('d6');
    expect(ask(game, 'history', { character: 'ada' }).rows.at(-1).sentence).toBe('Raised Vigor, 1 xp: d6');
    expect(ask(game, 'next', { character: 'ada' }).prospects[0].label).toBe('Raise Vigor to d8');
    expect(game.refusal(raise('vigor', 2)).message).toBe('Vigor stops at d8, and Ada would have 4.');
  });
});
