// An Amend form that is sent as it opened must change nothing, whatever the entry and whatever the rule system.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { recordedCommand } from '../../src/campaigns/recorded-command.js';
import { ledgerFrom } from '../../src/ledger/commands/create-campaign.js';
import { handlersOf } from '../../src/ledger/commands/handlers.js';
import { commandOf } from '../../src/ledger/entry/entry.js';
import { CORRECTIONS, entryType, PROPOSAL_TYPES } from '../../src/ledger/entry/types.js';
import { fundsIn } from '../../src/ledger/table/funds.js';
import { plannedFor } from '../../src/ledger/table/plans.js';
import { openProposals } from '../../src/ledger/table/proposals.js';
import { about, Game } from '../support/game.js';
import { randomHistory } from '../support/histories.js';
import { playtestsWithFormulas } from '../support/playtests.js';

const SEEDS = [1, 2, 3];

/** The commands that random play never gives. Each system takes some of them. */
function* rareCommands({ ledger }) {
  const [id] = ledger.characters();
  const [ada, di] = [about(id), about('di')];
  yield { type: 'set-calendar', calendar: { start: '1372-03-01' } };
  yield { type: 'configure', name: 'The vale', downtime: 12 };
  yield { type: 'create-fund', fund: 'purse', name: 'The purse' };
  const commands = [ada('adjust-gold', { amount: 2.5 })];
  yield ada('plan', { commands });
  for (const type of ['approve', 'decline', 'withdraw']) {
    yield { type: 'propose', commands };
    yield { type, seq: ledger.head };
  }
  yield ada('rename', { name: 'Adah' });
  yield ada('assert-balance', { path: 'day', value: 12 });
  yield ada('set-alignment', { alignment: 'neutral' });
  yield ada('set-ability', { ability: 'str', score: 12 });
  yield ada('adjust-points', { amount: 2 });
  yield ada('spend', { on: 'power', power: 'out-of-body' });
  yield ada('use-power', { power: 'out-of-body' });
  yield ada('end-power', { power: 'out-of-body' });
  yield ada('damage', { amount: (ledger.sheet(id).hp?.current ?? 0) + 1 });
  yield ada('stabilize');
  yield di('create-character', { name: 'Di', profession: 'courier' });
  const [str, dex, con, int, wis, cha] = ledger.sheet('di')?.rolls ?? [];
  yield di('assign-scores', { abilities: { str, dex, con, int, wis, cha } });
}

const forced = (command) => ({ ...command, note: 'For all', gmNote: 'For the GM', override: true });

function released(system) {
  const lines = String(gunzipSync(readFileSync(`test/fixtures/0.1.0/${system.id}/export.jsonl.gz`))).trimEnd();
  const [first, ...rest] = lines.split('\n').map((line) => JSON.parse(line));
  const game = Object.assign(new Game(system), { ledger: ledgerFrom([system], first) });
  for (const entry of rest) game.ledger.append(entry);
  return game;
}

/** The first and the last live entry of each type. */
function samplesOf({ ledger }) {
  const live = ledger.corrections.liveIn(ledger.entries(1));
  const types = [...new Set(live.map(({ type }) => type))];
  return types.flatMap((type) => ['find', 'findLast'].map((pick) => live[pick]((event) => event.type === type)));
}

const stateOf = (ledger) => ({
  sheets: ledger.characters().map((id) => ledger.sheet(id)),
  events: ledger.characterIds().map((id) =>
    ledger
      .timeline(id)
      .events.slice()
      .map(({ type, day, data }) => JSON.stringify([type, day, data])),
  ),
  findings: ledger.findings(),
  sessions: ledger.sessions.all(),
  rules: ledger.rules(),
  settings: ledger.settings,
  funds: fundsIn(ledger),
  proposals: openProposals(ledger),
  plans: ledger.characters().map((id) => plannedFor(ledger, id)),
  today: ledger.campaign.today,
});

/** @returns the commands that it amended */
function expectUnchanged(game, samples, more?) {
  const before = stateOf(game.ledger);
  return samples.map(({ seq, type, character }) => {
    const query = { whole: true, character };
    const form = JSON.parse(JSON.stringify(recordedCommand(game.ledger, seq, query).command));
    const { ledger } = game.dryRun({ type: 'amend', seq, with: form, whole: true, ...more });
    expect({ form, ...stateOf(ledger) }).toEqual({ form, ...before });
    expect(recordedCommand(ledger, seq, query).command).toEqual(form);
    return commandOf(type);
  });
}

// Only the rules with formulas reach every command of `custom`.
describe.each(playtestsWithFormulas.filter(({ id }) => id !== 'custom'))('in $id', (subject) => {
  const { system } = subject;

  test('amending an entry of every type with its form untouched changes nothing', () => {
    const games = SEEDS.map((seed) => randomHistory(system, subject.playtest, seed, 150).game);
    for (const game of games) for (const command of rareCommands(game)) game.attempt(forced(command));
    const amended = new Set([...games, released(system)].flatMap((game) => expectUnchanged(game, samplesOf(game))));
    const amendable = [...handlersOf(system).keys()].filter((type) => !CORRECTIONS.has(entryType(type)));
    expect(amendable.filter((type) => !amended.has(type))).toEqual([]);
  });

  // An untouched amendment keeps the old events. An override makes it decide the command again, as any change would.
  test('what a form opens with gives the same events when it is decided again', () => {
    const again = { override: true, note: 'Again' };
    const old = released(system);
    const amended = expectUnchanged(old, samplesOf(old), again);
    for (const seed of SEEDS) {
      const { game, improviser } = randomHistory(system, subject.playtest, seed, 0);
      const tryOut = (command) => {
        const written = game.ledger.corrections.liveIn(game.attempt(command) ?? []);
        // Only the notes of a proposal or a decision can be amended.
        const last = written.filter(({ type }) => !PROPOSAL_TYPES.has(type)).slice(-1);
        amended.push(...expectUnchanged(game, last, again));
      };
      for (let step = 0; step < 80; step++) tryOut(improviser[step % 4 ? 'play' : 'shared'](game.ledger));
      for (const command of rareCommands(game)) tryOut(forced(command));
    }
    expect(new Set(amended).size).toBeGreaterThan(10);
  });
});
