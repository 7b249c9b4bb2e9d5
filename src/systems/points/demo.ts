import type { AnyCommand } from '../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../ledger/system/demo.js';
import { ifAllowed } from '../common/demo.js';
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
function* shop(campaign: DemoContext, character: string, wishes: AnyCommand[]): Generator<AnyCommand> {
  // A new character spends xp first, to reach a hit die. After that, points from training go first.
  const pools = ['skill-points', 'divine', ...(campaign.today === 0 ? ['xp', 'tp'] : ['tp', 'xp'])];
  for (const wish of [...wishes]) {
    const ways = wish.type === 'buy' ? pools.map((pool) => ({ with: pool })) : [{}];
    const command = ways.map((way) => ({ ...wish, character, ...way })).find((way) => campaign.allows(way));
    if (!command) continue;
    wishes.splice(wishes.indexOf(wish), 1);
    yield command;
  }
}

function* downtime(campaign: DemoContext, days: number): Generator<AnyCommand> {
  for (const { id, courses } of PARTY) {
    yield* ifAllowed(campaign, { ...campaign.random.pick(courses), character: id, days });
  }
  yield { type: 'advance-time', days };
}

function* events(session: number, campaign: DemoContext): Generator<AnyCommand> {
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
  if (session === 13 && campaign.allows(scroll)) yield* scroll;
}

const creation = ({ id, sheet }: Hero): AnyCommand => ({ type: 'create-character', character: id, gold: 60, ...sheet });

export const demo: Demo = {
  name: 'The Sallow Fens',
  *script(campaign) {
    const wishes = new Map(PARTY.map((hero) => [hero.id, [...hero.wishes]]));
    for (const [session, title] of SESSIONS.entries()) {
      const present = PARTY.map(({ id }) => id);
      yield { type: 'start-session', title, date: dateOf(session), ...(session > 0 && { present }) };
      if (session === 0) {
        yield PARTY.map(creation);
        for (const [character, list] of wishes) yield* shop(campaign, character, list);
      }
      yield { type: 'advance-time', days: campaign.random.integer(2, 6) };
      yield { type: 'award', xp: campaign.random.integer(4, 6), gold: 10 * campaign.random.integer(3, 12) };
      yield* events(session, campaign);
      yield* downtime(campaign, campaign.random.integer(5, 14));
      for (const [character, list] of wishes) yield* shop(campaign, character, list);
    }
  },
};
