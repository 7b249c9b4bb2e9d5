import { ABILITIES } from '../../../src/systems/common/abilities.js';
import { about } from '../../support/game.js';
import type { Playtest } from '../../support/playtest.js';

const SKILLS = ['bartering', 'bows', 'first-aid', 'hunting', 'runes', 'stealth', 'surgery'];
const METHODS = ['formal', 'mentored', 'independent', 'on-task'];

const playtest: Playtest = {
  system: 'percentile',
  rules: { learningCheck: true, starting: { gold: 500, buildPoints: 6 } },

  newCharacter(id, random) {
    const who = about(id);
    const abilities = Object.fromEntries(ABILITIES.map((ability) => [ability, random.integer(6, 18)]));
    return [
      who('create-character', { name: id, abilities, buildPoints: 100 }),
      ...random.sample(SKILLS.slice(0, -1), 3).map((skill) => who('take-proficiency', { skill })),
      who('buy-improvement', { skill: 'stealth' }),
      who('begin-play'),
    ];
  },

  command(sheet, random) {
    const skill = random.pick(SKILLS);
    const { rating, insight, course, formalCourseNeeded } = sheet.skills[skill];
    const on = (type, fields?) => about(sheet.id)(type, { skill, ...fields });
    if (course?.ready) return on('finish-course');
    if (insight && random.bool()) return on('roll-insight');
    if (course && random.bool(0.03)) return on('abandon-course');
    const method = formalCourseNeeded ? 'formal' : random.pick(METHODS);
    const train = on('train', {
      method,
      days: random.integer(1, 9),
      ...(method === 'mentored' && { mentorRating: rating + 51 }),
    });
    return random.pick([
      train,
      train,
      on('check', { modifier: random.integer(-20, 20) }),
      on('check', { stressful: true, roll: Math.max(1, Math.min(99, rating)) }),
      on('practice', { method, days: random.integer(1, 3), ...(method === 'mentored' && { mentorRating: 125 }) }),
      on('mark'),
      { type: 'opposed-check', sides: [{ character: sheet.id, skill }, { rating: random.integer(10, 90) }] },
    ]);
  },

  patch(random) {
    const skill = (fields) => ({ skills: { [random.pick(SKILLS)]: fields } });
    return random.pick([
      skill({ abilities: random.sample([...ABILITIES], random.integer(1, 3)) }),
      skill({ weeklyCost: random.integer(0, 60) / 2, buildCost: random.integer(1, 5) }),
      skill({ die: random.pick([4, 8, 20]), courseDays: random.integer(7, 12) }),
      { monthDays: random.integer(5, 40) },
      { maintenance: random.bool(), learningCheck: random.bool() },
      { cap: random.integer(55, 125), proficiency: random.integer(30, 60) },
    ]);
  },

  conserved: (sheet, rules) => [
    [
      sheet.proficiencies + Object.values(sheet.skills).filter(({ proficient }) => proficient).length,
      rules.starting.proficiencies,
    ],
  ],

  gains: {
    paths: ['gold', 'proficiencies', 'buildPoints', 'skills.*.rating', 'skills.*.marked', 'skills.*.insight'],
    payments: ['gold', 'proficiencies', 'buildPoints', 'skills.*.insight', 'skills.*.course.ready'],
    choices: ['days', 'mentor'],
    isFree: ({ type, skill }, { day, skills }, events) =>
      type === 'check' &&
      !(
        skills[skill].atRisk &&
        events.some((each) => each.type === 'check.v1' && each.day === day && each.data.skill === skill)
      ),
  },
};

export default playtest;
