import type { AnyCommand } from '../../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../../ledger/system/demo.js';
import { ifAllowed } from '../../common/demo.js';
import { cast, type Member } from './cast.js';
import { buyNextWish, doDuties, payExpenses, spendTheRest, spendXp, takeCourses, type Script } from './downtime.js';

const ADVENTURES = [
  'The Toll at the Ford',
  'Smoke over Harrowmere',
  'The Salt Road',
  "The Governor's Masque",
  'Under Deepdelve',
  'The Winter Granary',
  'A Letter in Cipher',
  'The Drowned Abbey',
  'The Tax Fleet',
  'The Barrow of the Nine',
  'The Long Way to the Shrine',
  'Wolves of the March',
  'The Turncoat',
  'Ashes of the Academy',
  'The Three Baronies',
  'The Bridge at Ansel',
  'A Crowd in the Square',
  'The Iron Legate',
  'The Siege of Harrowmere',
  'The Kristophine Banner',
  'The Price of Peace',
  'The Road Home',
  'Old Debts',
  'The Empty Throne',
  'The Emperor Marches',
];
const SESSIONS_EACH = 6;
const FIRST_EVENING = Date.UTC(2023, 1, 3);
const WEEK = 7 * 24 * 60 * 60 * 1000;

function* makeCharacter({ id: character, creation, converts, buys }: Member): Script {
  yield { type: 'create-character', character, ...creation };
  if (converts) yield { type: 'convert-gold', character, gold: converts, note: 'Ten xp short of the last skill' };
  yield buys.map((skill) => ({ type: 'buy-skill', character, skill }));
}

function* typoAndCorrection(campaign: DemoContext): Script {
  const grant = { type: 'grant-xp', character: 'pip', note: "Lifted the governor's seal" };
  yield { ...grant, amount: 2500 };
  yield { type: 'amend', seq: campaign.head, with: { ...grant, amount: 250 }, note: 'One zero too many' };
}

/** What happens only once, by the number of its game session. */
const EVENTS: Readonly<Record<number, (campaign: DemoContext) => Iterable<AnyCommand | AnyCommand[]>>> = {
  22: typoAndCorrection,
  34: () => [{ type: 'note-use', character: 'koulibri', skill: 'friendliness', note: 'Talked the miller round' }],
  38: () => [{ type: 'note-use', character: 'koulibri', skill: 'friendliness', note: 'Won over the cipher clerk' }],
  41: () => [{ type: 'note-use', character: 'koulibri', skill: 'friendliness', note: 'Charmed the gaoler' }],
  44: () => [
    { type: 'grant-xp', character: 'koulibri', amount: 400, direct: { friendliness: 200 }, note: 'For all that charm' },
  ],
  58: () => [
    {
      type: 'drain',
      character: 'brannoch',
      note: 'Held the door against the barrow wight',
      gmNote: 'The wight was his grandfather',
    },
    { type: 'drain', character: 'tamsin', note: 'Touched by the wight while dragging Brannoch out' },
  ],
  65: () => [
    { type: 'restore-levels', character: 'tamsin', note: 'The shrine had one scroll, and Brannoch refused it' },
  ],
  79: () => [
    {
      type: 'change-rules',
      mode: 'keep-levels',
      patch: { skills: { 'move-silently': { bxp: 250 } } },
      note: 'Sneaking has solved every problem for a year',
    },
  ],
  99: () => [
    { type: 'set-ability', character: 'koulibri', ability: 'cha', score: 17, note: 'The speech in the square' },
  ],
  112: () => [{ type: 'transfer', character: 'pip', to: 'ysolde', amount: 300, note: 'To rebuild the shrine' }],
  120: () => [
    { type: 'set-devotion', character: 'koulibri', devotion: 'reverent', note: "Swore on his father's altar" },
  ],
};

function* playSession(campaign: DemoContext, session: number, title: string): Script {
  const { random } = campaign;
  const events = EVENTS[session];
  const absent = !events && random.bool(0.3) ? random.pick([...cast]) : undefined;
  const present = cast.filter((member) => member !== absent).map(({ id }) => id);
  const date = new Date(FIRST_EVENING + (session - 1 + Math.floor(session / 25)) * WEEK).toISOString().slice(0, 10);
  yield { type: 'start-session', title, date, present };
  yield { type: 'advance-time', days: random.integer(1, 4) };
  yield* events?.(campaign) ?? [];
  const xp = 10 * random.integer(15 + Math.floor(session / 3), 30 + Math.floor(session / 2));
  const gold = 10 * random.integer(2, 8 + Math.floor(session / 20));
  yield { type: 'award', xp, gold, present, absent: absent ? [absent.id] : [] };
}

/** Between adventures the players spend, train and pray, and the party waits for the slowest. */
function* rest(campaign: DemoContext, adventure: number): Script {
  for (const member of cast) {
    if (adventure % 4 === 2) yield* buyNextWish(campaign, member);
    yield* spendXp(campaign, member);
    if (adventure % 3 === 1) yield* doDuties(campaign, member);
    yield* takeCourses(campaign, member);
    yield* spendTheRest(campaign, member);
    yield* payExpenses(campaign, member);
  }
  const slowest = Math.max(...cast.map(({ id }) => campaign.sheet(id).day));
  yield { type: 'advance-time', days: slowest - campaign.today + campaign.random.integer(17, 29) };
}

function* leaveACourseUnderWay(campaign: DemoContext): Script {
  const swimming = { character: 'pip', skill: 'swimming' };
  yield* ifAllowed(campaign, [
    { type: 'buy-skill', ...swimming, note: 'The way to the capital is by sea' },
    { type: 'train', ...swimming, days: 4, instructor: 'Ysolde' },
  ]);
}

export const demo: Demo = {
  name: 'The Free Baronies',
  *script(campaign) {
    for (const member of cast) {
      yield* makeCharacter(member);
      yield* spendXp(campaign, member);
      yield { type: 'begin-play', character: member.id };
    }
    for (const [adventure, title] of ADVENTURES.entries()) {
      for (let part = 1; part <= SESSIONS_EACH; part++) {
        yield* playSession(campaign, adventure * SESSIONS_EACH + part, `${title}, part ${part}`);
      }
      yield* rest(campaign, adventure);
    }
    yield* leaveACourseUnderWay(campaign);
  },
};
