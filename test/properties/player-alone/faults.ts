// What is wrong with one request of a lone player, judged by the sheets before and after it.
import { isDeepStrictEqual } from 'node:util';
import { minus } from '../../../src/common/amounts.js';
import { pathsMatching, valueAt } from '../../../src/common/paths.js';
import { schemaOf } from '../../../src/common/shape/index.js';
import { handlersOf } from '../../../src/ledger/commands/handlers.js';
import { fundsIn } from '../../../src/ledger/table/funds.js';
import { PAT } from './lone-player.js';
import { only } from './random-fields.js';

const DOWNTIME = 30;

/** Text counts as 1, so that gaining an item is a rise. */
function amountAt(sheet, path) {
  const value = valueAt(sheet, path);
  return typeof value === 'string' ? 1 : Number(value ?? 0);
}

const higherIn = (sheet, other, patterns) =>
  patterns
    .flatMap((each) => pathsMatching(sheet, each))
    .filter((path) => amountAt(sheet, path) > amountAt(other, path));

const moneyOf = (ledger, id) => ledger.character(id)?.pools.get(ledger.system.purse.money) ?? 0;

const campaignOf = (ledger) => [ledger.campaign.today, ledger.settings, ledger.rules(), ledger.sessions.all()];
const stateOf = (ledger) => [ledger.characters().map((id) => ledger.sheet(id)), fundsIn(ledger), campaignOf(ledger)];

function* faultsOfReach(was, is, { type, character, to, amount }) {
  if (!isDeepStrictEqual(campaignOf(is), campaignOf(was))) yield 'the campaign changed';
  const sent = type === 'transfer' ? amount : 0;
  const gainOf = (id) => minus(moneyOf(is, id), moneyOf(was, id));
  if (sent && gainOf(character) !== -sent) yield 'the giver did not pay';
  for (const id of was.holderIds()) {
    const received = id === to ? sent : 0;
    if (is.clockOf(id) > Math.max(was.clockOf(id), is.campaign.today + DOWNTIME)) yield `${id} is past the downtime`;
    if (id === character && PAT.characters.includes(id)) continue;
    if (gainOf(id) !== received) yield `the money of ${id} moved`;
    if (!received && !isDeepStrictEqual(is.sheet(id), was.sheet(id))) yield `the sheet of ${id} moved`;
  }
}

function* faultsOfGain({ command, entries, before, after: { ledger } }, earlier, { system, playtest }) {
  const { paths, payments, choices, humblest, isFree, checksScores } = playtest.gains;
  const { type, character } = command;
  if (!ledger.exists(character)) return;
  const [was, is] = [earlier.sheet(character), ledger.sheet(character)];

  if (JSON.stringify(entries).includes('"by":"table"')) yield 'a typed die counts';

  const begins = is.status === 'active' && was?.status !== 'active';
  const { rolls = [] } = ledger.timeline(character).events.at(0).data;
  if (begins && !checksScores && Object.values(is.abilities ?? {}).some((score) => !rolls.includes(score)))
    yield 'typed scores are in play';

  const gained = was ? higherIn(is, was, paths) : [];
  const isPaid = () => higherIn(was, is, payments).length > 0 || ledger.deciders.isTraining(entries[0]);
  if (gained.length > 0 && !isPaid() && !isFree?.(command, was, earlier.timeline(character).events.slice()))
    yield `${gained.join(', ')} cost nothing`;

  // With the same dice, the player's own word must not have done better than leaving it out.
  const kept = [...schemaOf(handlersOf(system).get(type).shape).required, ...choices, 'character', 'note'];
  const other = before();
  if (!other.attempt({ ...only(command, (field) => kept.includes(field)), ...humblest?.(command) }))
    return yield "it is refused without the player's word";
  const unaided = other.ledger.sheet(character, Math.max(is.day, other.ledger.clockOf(character)));
  for (const path of [...higherIn(is, unaided, paths), ...higherIn(unaided, is, ['day'])])
    yield `${path} is better for the player's word`;
}

/** Whether the ledger rolled is counted at the dice, and not read from what was stored. */
function* faultsOfUndo({ command, before, after }, earlier) {
  const undo = { type: 'undo', seq: after.ledger.head };
  const game = Object.assign(after.as(PAT), { ledger: after.ledger.branch() });
  const undone = game.attempt(undo) !== undefined;
  const { rolled } = before().dryRun(command);
  if (undone === rolled) yield rolled ? 'a roll can be undone' : 'it cannot be undone';
  if (undone && !isDeepStrictEqual(stateOf(game.ledger), stateOf(earlier))) yield 'its undoing leaves something';
}

export function* faultsOf(turn, subject) {
  const { command, entries, before, after } = turn;
  // What an undo would leave is checked after each request.
  if (!entries || entries[0].type === 'undo.v1') return;
  const earlier = before().ledger;
  if (entries[0].type === 'propose.v1') {
    if (entries.length > 1 || !isDeepStrictEqual(stateOf(after.ledger), stateOf(earlier))) yield 'a proposal counts';
    return;
  }
  yield* faultsOfReach(earlier, after.ledger, command);
  yield* faultsOfGain(turn, earlier, subject);
  yield* faultsOfUndo(turn, earlier);
}
