import type { Playtest } from '../../support/playtest.js';

const CLASSES = ['vehicles', 'driving', 'stealth', 'firearms', 'meditation', 'advanced-meditation'];
const POWERS = ['sense-chi', 'telepathy', 'out-of-body'];
const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

const subject = (random) => (random.bool(0.7) ? { class: random.pick(CLASSES) } : { power: random.pick(POWERS) });

function purchase(random) {
  if (random.bool(0.2)) return { on: 'save', save: random.pick(['reflex', 'fortitude', 'will']) };
  if (random.bool()) return { on: random.pick(['attack', 'defense', 'initiative', 'hp', 'chi', 'wealth', 'movement']) };
  const about = subject(random);
  return { on: about.class ? 'training' : 'power', ...about };
}

function move(sheet, random) {
  const { hp, chi, level, skillPoints, flaws, powers, equipment } = sheet;
  if (hp.current <= 0) return ['heal', { amount: random.integer(5, 20) }];
  if (skillPoints < 1) return ['level-up', level % 4 === 3 && level < 12 ? { ability: random.pick(ABILITIES) } : {}];
  const item = random.pick(['pistol', 'riot-armor', 'knife']);
  const known = Object.keys(powers);
  return random.pick([
    ['spend', purchase(random)],
    ['spend', purchase(random)],
    ['spend', purchase(random)],
    [
      'train',
      {
        ...subject(random),
        method: random.pick(['study', 'study', 'research', 'master']),
        days: random.integer(1, 8),
        ...(random.bool(0.4) && { price: random.pick([0, 50]) }),
      },
    ],
    ['spend-karma', { as: random.pick(['bonus', 'auto-20']) }],
    ['damage', { amount: random.integer(1, 6) }],
    ['rest', {}],
    known.length > 0 && chi.current > 2 ? ['use-power', { power: random.pick(known) }] : ['meditate', { hours: 2 }],
    flaws.length > 0
      ? ['remove-flaw', { flaw: flaws[0].name }]
      : ['take-flaw', { flaw: 'Limp', severity: random.pick(['minor', 'major']), effects: { movement: -1 } }],
    [item in equipment ? 'unequip' : 'equip', { item }],
  ]);
}

const playtest: Playtest = {
  system: 'quick20',
  rules: { start: { cash: 5000 } },

  keptLevels: ['level', 'training.*.ranks', 'powers.*.level'],

  newCharacter: (character, random) => [
    {
      type: 'create-character',
      character,
      name: character,
      profession: 'courier',
      abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, random.integer(7, 16)])),
    },
    { type: 'spend', character, on: 'training', class: 'vehicles', points: 3 },
    { type: 'begin-play', character },
  ],

  command(sheet, random) {
    const [type, fields] = move(sheet, random);
    return { type, character: sheet.id, ...fields };
  },

  patch: (random) =>
    random.pick([
      { perPoint: { hp: random.integer(1, 4), attack: random.integer(1, 2) } },
      { levels: { skillPoints: random.integer(3, 7), hp: { base: random.integer(3, 6) } } },
      { flaws: { minor: random.integer(0, 2), major: random.integer(2, 4) } },
      { training: { master: { days: random.integer(3, 9), fee: random.integer(5, 15) * 100 } } },
      { powers: { 'sense-chi': { chi: random.integer(0, 3) } } },
    ]),

  conserved: ({ skillPoints, skillPointsEarned, skillPointsSpent, flaws }) => [
    [flaws.reduce((total, { points }) => total + points, skillPointsEarned), skillPoints + skillPointsSpent],
  ],

  gains: {
    paths: [
      'cash',
      'skillPoints',
      'level',
      'hp.*',
      'chi.*',
      'saves.*',
      'training.*.ranks',
      'powers.*.level',
      'equipment.*.kind',
    ],
    payments: ['skillPoints', 'freeRanks', 'rolls.length'],
    choices: ['abilities', 'points', 'save', 'class', 'power', 'days'],
    isFree: ({ type }, { status }) => type === 'equip' && status === 'creating',
  },
};

export default playtest;
