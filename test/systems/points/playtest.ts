import { about, scores } from '../../support/game.js';
import type { Playtest } from '../../support/playtest.js';

const SKILLS = ['hide', 'spot', 'survival', 'perform-sing', 'concentration'];
const FEATS = ['lay-on-hands', 'swords', 'light-armor', 'medium-armor', 'iron-will', 'turn-undead', 'inspire-courage'];

function order(random) {
  const tradition = random.pick(['arcane', 'divine']);
  const level = random.pick([0, 0, 0, 1]);
  return random.pick([
    { item: 'rank', skill: random.pick(SKILLS), count: random.integer(1, 2) },
    { item: 'rank', skill: random.pick(SKILLS) },
    { item: 'feat', feat: random.pick(FEATS) },
    { item: 'hit-points', count: random.integer(1, 2) },
    { item: 'hit-points' },
    { item: 'base-attack' },
    { item: 'save', save: random.pick(['fort', 'ref', 'will']) },
    { item: 'caster-level', tradition },
    { item: random.pick(['spell-slot', 'known-spell', 'spell-like-ability']), tradition, level },
    random.pick([
      { item: 'invocation', tradition, level: 0, spell: 'Light', duration: 'hours' },
      { item: 'domain-access', domain: random.pick(['Sun', 'War']) },
      { item: 'domain-spell-slot', level: 1 },
      { item: 'bardic-magic' },
    ]),
  ]);
}

function purchase(sheet, random) {
  const wanted = order(random);
  const pools = [
    wanted.item === 'rank' && sheet.skillPoints > 0 && 'skill-points',
    wanted.tradition === 'divine' && wanted.level !== undefined && sheet.divinePoints >= 3 && 'divine',
    sheet.tp.free >= 3 && random.bool() && 'tp',
    'xp',
  ];
  return { ...wanted, with: pools.find(Boolean) };
}

const playtest: Playtest = {
  system: 'points',

  newCharacter(id, random) {
    const abilities = random.pick([
      scores(12, 12, 14, 10, 12, 10),
      scores(14, 14, 8, 8, 12, 14),
      scores(8, 10, 12, 16, 12, 10),
    ]);
    return [
      about(id)('create-character', {
        name: id,
        abilities,
        hitDice: random.integer(1, 4),
        gold: 500,
        taboo: random.bool(),
      }),
    ];
  },

  command(sheet, random) {
    const who = about(sheet.id);
    const roll = random.integer(1, 100);
    if (roll <= 20 || sheet.xp.unspent < 3)
      return who('grant-xp', random.bool() ? {} : { amount: random.integer(5, 25) });
    if (roll <= 22) return who('adjust-points', { pool: random.pick(['xp', 'tp']), amount: random.pick([-3, -1, 4]) });
    if (roll <= 65) return who('buy', purchase(sheet, random));
    if (roll <= 88) {
      return who('train', {
        subject: random.pick([...SKILLS, 'swords', 'base-attack']),
        quality: random.pick(['few', 'fair', 'quality', 'tutor', 'tutor']),
        intensity: random.pick(['full', 'full', 'half', 'spare']),
        days: random.integer(1, 6),
        ...(sheet.gold >= 400 && { trainerHitDice: random.integer(1, 2) }),
      });
    }
    if (sheet.temporaryLevels > 0) return who('restore');
    if (sheet.abilityRaises > 0) return who('raise-ability', { ability: random.pick(['con', 'int']) });
    if (sheet.bard.spellsToLearn > 0) return who('learn-bardic-spell', { level: 0 });
    return random.pick([
      who('use-skill', { skill: 'survival', days: random.integer(1, 3) }),
      who('grant-tp', { amount: 3 }),
      who('drain', { temporary: random.bool() }),
      who('list-skills', { crossClass: [random.pick(SKILLS)] }),
      who('set-faith', { taboo: random.bool(), natureFaith: random.bool() }),
      sheet.spiritualEnergy > 0
        ? who('spend-energy', { amount: 25 })
        : who('convert-xp', { amount: 1, tradition: 'divine' }),
    ]);
  },

  patch: (random) =>
    random.pick([
      { costs: { feat: random.integer(1, 5) } },
      { costs: { rank: random.integer(1, 2), casterLevel: random.integer(4, 8) } },
      { xpPerHitDie: random.pick([10, 15, 20, 30]) },
      { difficulty: random.pick(['standard', 'challenging']) },
      { crossClass: random.integer(1, 3) },
      { gains: { hitPoints: random.integer(3, 6), baseAttack: random.pick(['1/4', '1/3']) } },
      { training: { days: { tutor: random.integer(2, 7) }, tied: random.bool() } },
      { magic: { divinePoints: random.integer(3, 9) } },
    ]),

  conserved: ({ xp, tp }) => [
    [xp.earned, xp.unspent + xp.spent + xp.converted + xp.lost],
    [tp.earned, tp.unspent + tp.spent],
    [tp.unspent, tp.free + tp.tied],
  ],

  gains: {
    paths: [
      'gold',
      'xp.*',
      'tp.unspent',
      'divinePoints',
      'skillPoints',
      'innatePoints.*',
      'spiritualEnergy',
      'abilities.*',
      'hitDice',
      'vitality',
      'skills.*.ranks',
      'feats.*.count',
      'spells.*.levels.*.*',
      'training.*.percent',
    ],
    payments: ['xp.unspent', 'tp.unspent', 'divinePoints', 'skillPoints', 'abilityRaises', 'bard.spellsToLearn'],
    choices: [
      'count',
      'skill',
      'feat',
      'choice',
      'save',
      'tradition',
      'level',
      'spell',
      'spells',
      'domain',
      'duration',
      'sacrifice',
      'intensity',
      'days',
    ],
    humblest: ({ quality, duration }) => ({
      ...(quality && quality !== 'innovative' && { quality: 'independent' }),
      ...(duration && { duration: 'instantaneous' }),
    }),
    detour(id) {
      const who = about(id);
      const buy = (item, fields) => who('buy', { item, with: 'tp', tradition: 'arcane', level: 0, ...fields });
      const spell = 'Spark';
      return [
        who('grant-tp', { amount: 60 }),
        buy('known-spell', { spell }),
        buy('spell-slot', { count: 12 }),
        buy('invocation', { spell, duration: 'hours' }),
      ];
    },
    checksScores: true,
  },
};

export default playtest;
