import { scores } from '../../support/game.js';
import type { Playtest } from '../../support/playtest.js';

const CORE = ['hit-dice-d8', 'sphere-healing', 'priest-spell-casting', 'priest-saving-throws', 'priest-attacks'];
const EXTRAS = [
  'oration',
  'weapon-long-sword',
  'literacy-common',
  'priest-scrolls',
  'dowsing',
  'mesmerism',
  'swimming',
  'language-common',
];

function training(skill, random) {
  const fee = random.pick([20, 20, 30, 60]);
  return {
    type: 'train',
    skill,
    ...(fee === 30 ? { weeklyFee: 150 } : { fee }),
    instructor: 'Master Oull',
    ...(random.bool(0.4) && { days: random.integer(1, 6) }),
    ...(random.bool(0.1) && { pay: random.pick([10, 15.5, 20]) }),
  };
}

/** What a player would do next for one skill. */
function advance(sheet, skill, random) {
  const held = sheet.skills[skill];
  if (!held) return { type: 'buy-skill', skill };
  const missing = held.nextLevelXp - held.xp;
  if (held.course || (missing <= 0 && held.trained === held.level)) {
    return sheet.gold < 600 ? { type: 'adjust-gold', amount: 2000 } : training(skill, random);
  }
  const amount = Math.min(random.pick([missing, missing, missing - 1, random.integer(1, 500)]), 100_000);
  if (amount > sheet.xp.unspent) return { type: 'grant-xp', amount: amount + random.integer(0, 500) };
  return { type: 'allocate-xp', skill, amount: Math.max(amount, 1) };
}

const playtest: Playtest = {
  system: 'bxp',
  keptLevels: ['skills.*.level'],

  newCharacter(character, random) {
    const race = random.pick([{}, {}, { race: 'dwarf', languages: ['common'] }]);
    const abilities = scores(12, 10, 14, random.integer(9, 16), 15, 11);
    return [
      {
        type: 'create-character',
        name: `Pilgrim ${character}`,
        abilities,
        devotion: 'reverent',
        xp: 20_000,
        gold: 3000,
        ...race,
      },
      { type: 'convert-gold', gold: random.integer(1, 50) },
      ...[...CORE, 'oration'].map((skill) => ({ type: 'buy-skill', skill })),
      ...['hit-dice-d8', 'sphere-healing', 'priest-spell-casting', 'oration'].map((skill) => ({
        type: 'allocate-xp',
        skill,
        amount: random.integer(1, 1800),
      })),
      { type: 'begin-play' },
    ].map((command) => ({ ...command, character }));
  },

  command(sheet, random) {
    if (sheet.status === 'dead') return { type: 'set-status', status: 'active' };
    if (sheet.status === 'creating' && random.bool(0.3)) return { type: 'begin-play' };
    const known = random.pick(Object.keys(sheet.skills).length > 0 ? Object.keys(sheet.skills) : CORE);
    const roll = random.die(100);
    if (sheet.drainedLevels > 0 && roll <= 15)
      return { type: 'restore-levels', levels: random.die(sheet.drainedLevels) };
    if (roll <= 55) return advance(sheet, known, random);
    if (roll <= 70) return advance(sheet, random.pick([...CORE, ...EXTRAS]), random);
    if (roll <= 71) return { type: 'adjust-points', amount: -random.die(100) };
    if (roll <= 72) return { type: 'buy-skill', skill: random.pick(EXTRAS), trained: true };
    if (roll <= 74) return { type: 'allocate-xp', skill: known, amount: random.die(900), trainedTo: random.die(5) };
    if (roll <= 82) return { type: 'grant-xp', amount: random.integer(50, 900) };
    if (roll <= 84) return { type: 'award', xp: 600, direct: { [sheet.id]: { [known]: random.die(300) } } };
    if (roll <= 90) return { type: 'grant-xp', amount: 600, direct: { [known]: random.die(300) } };
    // Short histories need drains to test them; a long campaign has few.
    if (roll <= 92 && random.bool(50 / (50 + sheet.day))) return { type: 'drain', levels: random.pick([1, 1, 1, 2]) };
    if (roll <= 95) return { type: 'note-use', skill: known };
    if (roll <= 98) return { type: 'record-duty', duty: 'tithe', gold: random.die(2000) / 100 };
    return { type: 'set-ability', ability: random.pick(['int', 'wis']), score: random.integer(8, 18) };
  },

  patch(random, rules) {
    const skill = random.pick([...CORE, 'priest-spell-casting', 'oration', 'oration']);
    const { bxp } = rules.skills[skill];
    if (random.bool(0.8)) return { skills: { [skill]: { bxp: random.pick([bxp + 1, random.integer(30, 700)]) } } };
    return random.pick([
      { levels: { growth: random.integer(2, 3), lastByGrowth: random.integer(3, 6) } },
      { levels: { pricePercent: random.integer(25, 100) } },
      {
        training: {
          bxpPerDay: random.integer(100, 400),
          forgivenDays: random.integer(0, 2),
          weekDays: random.integer(5, 8),
          interruption: random.pick(['restart', 'pause']),
        },
      },
      { skills: { oration: { group: random.pick(['hit-dice', 'language']) } } },
      { skills: { oration: { requires: [{ skill: 'hit-dice-d8', level: 'same' }], rarity: 'rare' } } },
      { races: { dwarf: { human: random.bool() } } },
    ]);
  },

  conserved: ({ xp, skills }) => [
    [xp.earned + xp.converted, xp.unspent + xp.purchases + xp.inSkills + xp.drained],
    [xp.inSkills, Object.values<{ xp: number }>(skills).reduce((sum, skill) => sum + skill.xp, 0)],
  ],

  gains: {
    paths: ['gold', 'xp.unspent', 'xp.earned', 'skills.*.level', 'skills.*.trained', 'skills.*.xp'],
    payments: ['gold', 'xp.unspent'],
    choices: ['days', 'race', 'languages'],
  },
};

export default playtest;
