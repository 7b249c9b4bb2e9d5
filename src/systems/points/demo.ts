import type { AnyCommand } from '../../ledger/command.js';
import type { Demo, Stage } from '../../ledger/system.js';
import { ifAllowed } from '../common/staging.js';
import { PARTY, type Hero } from './demo-party.js';

const SESSIONS = [
  'The drowned toll house',
  'Lanterns on the causeway',
  'A debt in Eelmarket',
  'The bell under the mud',
  'Reed-cutters’ parley',
  'The wight of Sallow Barrow',
  'Cold hands, long road',
  'Winter quarters',
  'The heron court',
  'Smoke over the salt pans',
  'A shadow in the pump house',
  'The dyke-reeve’s ledger',
  'Three nights at Withy Fair',
  'The sunken chapel',
  'What the tide kept',
  'The sluice gates',
];

const dateOf = (session: number): string => new Date(Date.UTC(2025, 6, 5 + 14 * session)).toISOString().slice(0, 10);

/** Each player buys down their list, as far as the rules and their points allow. */
function* shop(stage: Stage, character: string, wishes: AnyCommand[]): Generator<AnyCommand> {
  // A new character spends xp first, to reach a hit die. After that, points from training go first.
  const pools = ['skill-points', 'divine', ...(stage.today === 0 ? ['xp', 'tp'] : ['tp', 'xp'])];
  for (const wish of [...wishes]) {
    const ways = wish.type === 'buy' ? pools.map((pool) => ({ with: pool })) : [{}];
    const command = ways.map((way) => ({ ...wish, character, ...way })).find((way) => stage.allows(way));
    if (!command) continue;
    wishes.splice(wishes.indexOf(wish), 1);
    yield command;
  }
}

function* downtime(stage: Stage, days: number): Generator<AnyCommand> {
  for (const { id, courses } of PARTY) {
    yield* ifAllowed(stage, { ...stage.random.pick(courses), character: id, days });
  }
  yield { type: 'advance-time', days };
}

function* events(session: number, stage: Stage): Generator<AnyCommand> {
  if (session === 5) yield { type: 'drain', character: 'brannoch', note: 'The wight’s touch; he failed the save' };
  if (session === 10) yield { type: 'drain', character: 'wren', temporary: true, note: 'The shadow’s curse' };
  if (session === 11) yield { type: 'restore', character: 'wren', note: 'Lifted at the shrine' };
  if (session === 12) {
    const patch = { training: { fees: { tutor: 60 } } };
    yield { type: 'change-rules', mode: 'keep-levels', patch, note: 'Tutors were priced for a richer campaign' };
  }
  const scroll = [
    { type: 'convert-xp', character: 'ysolde', amount: 1, tradition: 'arcane' },
    { type: 'spend-energy', character: 'ysolde', amount: 12, on: 'a scroll of Web' },
  ];
  if (session === 13 && stage.allows(scroll)) yield* scroll;
}

const creation = ({ id, sheet }: Hero): AnyCommand => ({ type: 'create-character', character: id, gold: 60, ...sheet });

export const demo: Demo = {
  name: 'The Sallow Fens',
  *script(stage) {
    const wishes = new Map(PARTY.map((hero) => [hero.id, [...hero.wishes]]));
    for (const [session, title] of SESSIONS.entries()) {
      const present = PARTY.map(({ id }) => id);
      yield { type: 'start-session', title, date: dateOf(session), ...(session > 0 && { present }) };
      if (session === 0) {
        yield PARTY.map(creation);
        for (const [character, list] of wishes) yield* shop(stage, character, list);
      }
      yield { type: 'advance-time', days: stage.random.integer(2, 6) };
      yield { type: 'award', xp: stage.random.integer(4, 6), gold: 10 * stage.random.integer(3, 12) };
      yield* events(session, stage);
      yield* downtime(stage, stage.random.integer(5, 14));
      for (const [character, list] of wishes) yield* shop(stage, character, list);
    }
  },
};
