import { MersenneTwister19937, Random } from 'random-js';
import { DaybookError } from '../../src/common/errors.js';
import { completed } from '../../src/common/task.js';
import { firstEntry, ledgerFrom } from '../../src/ledger/commands/create-campaign.js';
import type { Actor } from '../../src/ledger/commands/request/permissions.js';
import { previewOf } from '../../src/ledger/commands/request/preview.js';
import { Recorder } from '../../src/ledger/commands/request/recorder.js';
import type { Ledger } from '../../src/ledger/ledger.js';
import { sheetAt } from '../../src/ledger/point.js';

export const GM: Actor = { name: 'GM', role: 'gm' };
export const PLAYER: Actor = { name: 'Pat', role: 'player', characters: ['ada'] };

export const seeded = (seed) => new Random(MersenneTwister19937.seed(seed));

/** `about('ada')('drain')` is a drain of Ada. */
export const about = (id) => (type, more?) => ({ type, character: id, ...more });

export const wait = (days) => ({ type: 'advance-time', days });

export const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

/** Entries as a store gives them back. */
const stored = (value) => JSON.parse(JSON.stringify(value));

/** A campaign in memory, on the real ledger, with seeded dice. */
export class Game {
  ledger: Ledger;
  actor = GM;
  world = { random: seeded(1), now: '2026-01-01T12:00:00.000Z' };

  constructor(
    readonly system,
    rules?,
  ) {
    this.ledger = ledgerFrom(
      [system],
      stored(firstEntry(system, { id: 'test', system: system.id, rules }, this.requestContext())),
    );
  }

  /** The same campaign, in another's hands. */
  as(actor: Actor): Game {
    return Object.assign(Object.create(this), { actor });
  }

  requestContext() {
    const { random, now } = this.world;
    return { actor: this.actor, recordedAt: now, newId: () => random.hex(16), roll: (sides) => random.die(sides) };
  }

  recorder() {
    return new Recorder(this.ledger, this.requestContext());
  }

  /** The recorder after a request, with nothing stored. */
  dryRun(request) {
    return completed(this.recorder().record(request));
  }

  commit(recorder: Recorder) {
    const entries = stored(recorder.finish().entries);
    for (const entry of entries) this.ledger.append(entry);
    return entries;
  }

  record(request) {
    return this.commit(this.dryRun(request));
  }

  /** As the API takes a request: one that needs approval is recorded as a proposal. */
  submit(request) {
    return this.commit(completed(this.recorder().submit(request)));
  }

  /** The entries, or nothing if the request is refused. */
  attempt(request, how: 'record' | 'submit' = 'record') {
    try {
      return this[how](request);
    } catch (error) {
      if (error instanceof DaybookError) return undefined;
      throw error;
    }
  }

  refusal(request): DaybookError {
    try {
      this.dryRun(request).finish();
    } catch (error) {
      if (error instanceof DaybookError) return error;
      throw error;
    }
    throw new Error(`Not refused: ${JSON.stringify(request)}`);
  }

  /** Why a player's request would wait for the GM, if it would. */
  claimIn(request) {
    return this.as(PLAYER).dryRun(request).needsApproval;
  }

  preview(request) {
    return stored(previewOf(this.ledger, this.dryRun(request).ledger));
  }

  sheet(character, point?) {
    return stored(sheetAt(this.ledger, character, point));
  }

  sheets() {
    return this.ledger
      .characters()
      .sort()
      .map((character) => this.sheet(character));
  }

  findings() {
    return this.ledger.findings();
  }

  findingCodes() {
    return [...new Set(this.findings().map(({ code }) => code))].sort();
  }

  /** The same entries, replayed from nothing. */
  replayed(through = this.ledger.head): Game {
    const [first, ...rest] = stored(this.ledger.storedEntries(0, through));
    const ledger = ledgerFrom([this.system], first);
    for (const entry of rest) ledger.append(entry);
    return Object.assign(Object.create(this), { ledger });
  }
}
