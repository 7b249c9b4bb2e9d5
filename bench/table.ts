// A live-action game's table, against one a tenth of its size, over HTTP on loopback.
import { join } from 'node:path';
import playtest from '../test/systems/bxp/playtest.js';
import { seeded } from '../test/support/game.js';
import { scratch } from './campaigns.js';
import { served } from './product.js';
import { within } from './targets.js';
import { count, inTurns, printTable, timed } from './timing.js';

const LARGE = { characters: 300, proposals: 1_000, approved: 100 };
const SMALL = { characters: 30, proposals: 100, approved: 10 };
/** Each round of first reads needs a player who has not read yet. */
const ROUNDS = 21;
const CARDS_IN_SIGHT = 6;
const INBOX_PAGE = 30;

const ASKED = [
  { type: 'allocate-xp', skill: 'oration', amount: 100 },
  { type: 'adjust-gold', amount: 50 },
  { type: 'buy-skill', skill: 'swimming' },
  { type: 'transfer', to: 'purse', amount: 5 },
];

/** Each character has a player of their own, who asks in turn with the others. */
async function seated(size: typeof LARGE) {
  const server = await served(join(scratch, `table-${size.characters}.db`));
  const call = async (path: string, body?: unknown, key?: string) => server.call(`/campaigns/larp${path}`, body, key);
  const record = async (request: unknown, key?: string) => JSON.parse(await call('/commands', request, key));
  await server.call('/campaigns', { id: 'larp', system: 'bxp', sheets: 'private' });
  await record({ type: 'create-fund', fund: 'purse', name: 'The purse' });

  const random = seeded(1);
  const players = [];
  for (const character of count(size.characters).map((index) => `c${index}`)) {
    await record(playtest.newCharacter(character, random, undefined));
    const invitation = await call('/invitations', { name: character, role: 'player', characters: [character] });
    players.push({ character, key: JSON.parse(invitation).key });
  }
  for (let session = 0; session < 10; session++)
    await record([{ type: 'start-session' }, { type: 'award', xp: 300, gold: 20 }]);
  const proposals = [];
  for (const index of count(size.proposals)) {
    const [turn, seat] = [Math.floor(index / players.length), index % players.length];
    const { character, key } = players[seat];
    const command = { ...ASKED[(seat + turn) % ASKED.length], character };
    proposals.push((await record({ type: 'propose', commands: [command] }, key)).proposal);
  }

  /** As on a busy evening, the campaign has changed since the last read. */
  const afterAWrite = async (work: () => Promise<unknown>) => {
    await record({ type: 'adjust-gold', character: 'purse', amount: 1 });
    return timed(work);
  };
  async function partyPage(inSight: string[], key?: string) {
    const ofCards = inSight.flatMap((id) => [`/reports/next?character=${id}`, `/reports/downtime?character=${id}`]);
    const paths = ['', '/rules', '/reports/party', '/reports/history?order=newest&limit=5', ...ofCards];
    for (const path of paths) await call(path, undefined, key);
  }
  const asPlayer = ({ character, key }) =>
    afterAWrite(async () => {
      await partyPage([character], key);
      await call('/proposals', undefined, key);
    });
  const [inSight, newcomers] = [players.slice(0, CARDS_IN_SIGHT).map(({ character }) => character), [...players]];
  const oldest = proposals.slice(0, size.approved);

  return {
    stop: server.stop,
    party: () => afterAWrite(() => partyPage(inSight)),
    partyAlone: () => afterAWrite(() => partyPage([])),
    inboxPage: () => afterAWrite(() => call(`/proposals?limit=${INBOX_PAGE}`)),
    inbox: () => afterAWrite(() => call('/proposals')),
    firstRead: () => asPlayer(newcomers.shift()),
    laterRead: () => asPlayer(players[0]),
    tryTogether: () => afterAWrite(() => call('/proposals/preview', { proposals: oldest })),
    async approve() {
      let seq: number;
      const batch = oldest.map((seq) => ({ type: 'approve', seq }));
      const time = await afterAWrite(async () => ({ seq } = await record(batch)));
      await record({ type: 'undo', seq });
      return time;
    },
  };
}

export async function table(): Promise<void> {
  const [large, small] = [await seated(LARGE), await seated(SMALL)];
  const measurements = {
    party: "The party page's requests",
    partyAlone: '... without those of its cards',
    inboxPage: `The inbox page, with the first ${INBOX_PAGE}`,
    inbox: '... with every proposal',
    firstRead: "A player's first visit",
    laterRead: "A player's later visit",
    tryTogether: `Trying ${LARGE.approved} together, against ${SMALL.approved}`,
    approve: `Approving ${LARGE.approved} at once, against ${SMALL.approved}`,
  };
  const rows = [];
  for (const [name, what] of Object.entries(measurements)) {
    const times = await inTurns(ROUNDS, { large: large[name], small: small[name] });
    rows.push(within(what, times.large, times.small, 10));
  }
  await Promise.all([large.stop(), small.stop()]);
  printTable(
    '300 characters and 1,000 open proposals, against a tenth',
    ['', 'This', 'Against', 'As long', 'Target'],
    rows,
  );
}
