import { balance } from '../../ledger/system/character.js';
import type { Prospect } from '../common/advice.js';
import { skillStateOf } from './ratings.js';
import type { Rules } from './rules.js';
import { skillLine, skillsOf } from './sheet.js';
import type { Student } from './state.js';

function* whileCreating(student: Student, skill: string, rules: Rules): Generator<Prospect> {
  const { name, proficient } = skillLine(student, skill, rules);
  if (!proficient && balance(student, 'proficiencies') > 0) {
    yield { label: `Take a proficiency in ${name}`, command: { type: 'take-proficiency', skill } };
  }
  if (balance(student, 'buildPoints') > 0) {
    yield { label: `Buy an improvement in ${name}`, command: { type: 'buy-improvement', skill } };
  }
}

function* inPlay(student: Student, skill: string, rules: Rules): Generator<Prospect> {
  const { name, rating, proficient, insight, atRisk, course } = skillLine(student, skill, rules);
  if (insight) yield { label: `Roll the insight into ${name}`, command: { type: 'roll-insight', skill } };
  if (atRisk) {
    yield { label: `Practise ${name} before it decays`, command: { type: 'practice', skill, method: 'independent' } };
  }
  const train = { type: 'train', skill, method: 'formal' };
  if (course?.ready) yield { label: `Finish the course in ${name}`, command: { type: 'finish-course', skill } };
  else if (course) yield { label: `Go on with the course in ${name}`, command: train };
  else if ((proficient || skillStateOf(student, skill).gained > 0) && rating < rules.cap) {
    yield { label: `Take a formal course in ${name}`, command: train };
  }
}

export function prospects(student: Student, rules: Rules): Prospect[] {
  const skills = skillsOf(student, rules);
  if (student.status !== 'creating') return skills.flatMap((skill) => [...inPlay(student, skill, rules)]);
  const choices = skills.flatMap((skill) => [...whileCreating(student, skill, rules)]);
  return [...choices, { label: 'Begin play', command: { type: 'begin-play' } }];
}
