import type { AnyCommand } from '../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../ledger/system/demo.js';
import { ifAllowed } from '../common/demo.js';
import type { SkillLine } from './sheet.js';

const PARTY = [
  {
    character: 'maren',
    name: 'Maren Holt',
    abilities: { str: 11, dex: 15, con: 13, int: 10, wis: 16, cha: 9 },
    skills: ['hunting', 'bows', 'observation', 'cooking'],
    studies: 'stealth',
  },
  {
    character: 'tobiah',
    name: 'Tobiah Quill',
    abilities: { str: 8, dex: 12, con: 10, int: 17, wis: 13, cha: 11 },
    skills: ['runes', 'history', 'herbalism', 'first-aid'],
    studies: 'draconic',
  },
  {
    character: 'isaude',
    name: 'Isaude',
    abilities: { str: 10, dex: 16, con: 11, int: 14, wis: 11, cha: 8 },
    skills: ['stealth', 'lockpicking', 'short-blades-and-sticks', 'bartering'],
    studies: 'bows',
  },
];
type Member = (typeof PARTY)[number];
const present = PARTY.map(({ character }) => character);

const SESSIONS = [
  ['The ferry at Saltmere', '2026-01-10'],
  ['Tracks in the reeds', '2026-02-07'],
  ['The tollkeeper lies', '2026-03-07'],
  ['Under the pump house', '2026-04-04'],
  ['A wyrm in the sluice', '2026-05-02'],
  ['Market day', '2026-06-06'],
  ['The drowned archive', '2026-07-04'],
  ['High water', '2026-08-01'],
] as const;

const skillsOf = (campaign: DemoContext, character: string): Record<string, SkillLine> =>
  campaign.sheet(character).skills as Record<string, SkillLine>;

const creation = ({ character, name, abilities, skills, studies }: Member): AnyCommand[] => [
  { type: 'create-character', character, name, abilities, gold: 40, buildPoints: 3 },
  ...skills.map((skill) => ({ type: 'take-proficiency', character, skill })),
  { type: 'buy-improvement', character, skill: studies },
  { type: 'begin-play', character },
];

function* adventure(campaign: DemoContext, { character, skills }: Member): Generator<AnyCommand> {
  for (const skill of campaign.random.sample(skills, 3)) {
    yield* ifAllowed(campaign, { type: 'roll-insight', character, skill });
    // Left to the dice, a campaign this short would seldom see an insight.
    const exact = campaign.random.bool(0.12) && { stressful: true, roll: skillsOf(campaign, character)[skill]?.rating };
    yield { type: 'check', character, skill, ...exact };
  }
}

function* downtime(campaign: DemoContext, { character, skills, studies }: Member): Generator<AnyCommand> {
  const mentor = PARTY.find((member) => member.skills.includes(studies))?.character;
  const train = { type: 'train', character, skill: studies, days: 10 };
  const ways = [{ method: 'formal' }, { method: 'independent' }, ...(mentor ? [{ method: 'mentored', mentor }] : [])];
  const course = campaign.random
    .shuffle(ways)
    .map((way) => ({ ...train, ...way }))
    .find((command) => campaign.allows(command));
  if (course) yield course;
  const lines = skillsOf(campaign, character);
  if (lines[studies]?.course?.ready) yield { type: 'finish-course', character, skill: studies };
  const rusty = skills.find((skill) => lines[skill]?.atRisk);
  if (rusty && campaign.random.bool()) yield { type: 'practice', character, skill: rusty, method: 'independent' };
}

export const demo: Demo = {
  name: 'The Saltmere Fens',
  *script(campaign) {
    for (const [index, [title, date]] of SESSIONS.entries()) {
      yield { type: 'start-session', title, date, ...(index > 0 && { present }) };
      if (index === 0) yield* PARTY.map(creation);
      for (const member of PARTY) yield* adventure(campaign, member);
      if (index === 2) {
        const tollkeeper = { name: 'the tollkeeper', rating: 45 };
        yield { type: 'opposed-check', sides: [{ character: 'isaude', skill: 'stealth' }, tollkeeper] };
      }
      for (const character of present) {
        yield {
          type: 'adjust-gold',
          character,
          amount: campaign.random.integer(4, 9) * 5,
          note: `Share of "${title}"`,
        };
      }
      if (index === 5) {
        const patch = { skills: { draconic: { weeklyCost: 25 } } };
        yield { type: 'change-rules', mode: 'keep-spending', patch, note: 'The sage was charging too much' };
      }
      for (const member of PARTY) yield* downtime(campaign, member);
      if (index < SESSIONS.length - 1) yield { type: 'advance-time', days: campaign.random.integer(16, 28) };
    }
  },
};
