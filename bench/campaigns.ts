// Seeded campaigns, made through the real commands and kept between runs.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Campaigns } from '../src/campaigns/campaigns.js';
import type { Ledger } from '../src/ledger/ledger.js';
import { openStore } from '../src/store/open-store.js';
import { systems } from '../src/systems/index.js';
import { Game, seeded } from '../test/support/game.js';
import { Improviser } from '../test/support/histories.js';
import { copyToEmmett } from './peer/emmett.js';

export const ID = 'bench';
export const PARTY = ['ada', 'bo', 'cy', 'di', 'ed', 'flo'];
const RULE_CHANGES = ['from-now', 'keep-levels', 'keep-spending', 'from-now', 'keep-levels', 'keep-spending'];

const kept = join(import.meta.dirname, 'campaigns');
mkdirSync(kept, { recursive: true });
/** Beside the kept files, as the system's temporary folder may be in memory, where a sync costs nothing. */
export const scratch = mkdtempSync(join(kept, 'scratch-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function improviserFor(system: string, seed: number): Promise<Improviser> {
  const { default: playtest } = await import(`../test/systems/${system}/playtest.ts`);
  return new Improviser(playtest, seeded(seed));
}

/** Of 1,000 requests: 950 a character's own, 44 of time and game sessions, 4 corrections, 2 backdated. */
function nextRequest(improviser: Improviser, ledger: Ledger) {
  const { random } = improviser;
  const roll = random.die(1_000);
  if (roll <= 950) return improviser.play(ledger);
  if (roll <= 994) {
    const xp = ledger.system.purse.xp && { xp: random.integer(1, 400) };
    const award = { type: 'award', ...xp, gold: random.integer(1, 20_000) / 100, note: 'For the night at the mill' };
    return [{ type: 'start-session', title: 'The road goes on' }, award, { type: 'advance-time', days: random.die(3) }];
  }
  if (roll <= 998) return { type: random.pick(['undo', 'undo', 'amend']), seq: ledger.head - random.die(10) };
  const character = random.pick(PARTY);
  return { type: 'adjust-gold', character, amount: 25, day: Math.max(0, ledger.clockOf(character) - random.die(10)) };
}

async function played(systemId: string, size: number): Promise<Ledger> {
  const improviser = await improviserFor(systemId, size);
  const { playtest, random } = improviser;
  const system = systems.find(({ id }) => id === systemId);
  const game = new Game(system, playtest.rules);
  const usual = game.requestContext.bind(game);
  game.requestContext = () => ({ ...usual(), newId: () => game.world.random.uuid4() });
  const { ledger } = game;
  for (const id of PARTY) game.record(playtest.newCharacter(id, random, ledger.rules()));

  const changes = [...RULE_CHANGES];
  while (ledger.head < size) {
    const due = ledger.head > (size * (RULE_CHANGES.length + 1 - changes.length)) / (RULE_CHANGES.length + 1);
    if (due && changes.length > 0) {
      const patch = systemId === 'bxp' ? repricing(ledger, random) : playtest.patch(random, ledger.rules());
      game.attempt({ type: 'change-rules', mode: changes.shift(), patch });
    }
    const request = nextRequest(improviser, ledger);
    if (request.type === 'amend')
      request.with = [improviser.play(ledger, ledger.entry(request.seq).character)].flat()[0];
    if (!game.attempt(request) && ledger.campaign.today > 999_000) throw new Error('The campaign ran out of days.');
  }
  return ledger.until(size);
}

/** A tenth more or less for a skill that everyone has, as a GM would try. */
function repricing(ledger: Ledger, random) {
  const skill = random.pick(['oration', 'priest-attacks', 'hit-dice-d8']);
  return { skills: { [skill]: { bxp: Math.round(ledger.rules().skills[skill].bxp * random.pick([0.9, 1.1])) } } };
}

export interface Fixture {
  readonly system: string;
  readonly size: number;
  /** Scratch copies, which a measurement may write to. */
  daybook(): string;
  emmett(): Promise<string>;
}

let copies = 0;
function copyOf(file: string): string {
  const copy = join(scratch, `${copies++}.db`);
  copyFileSync(file, copy);
  return copy;
}

export async function fixture(system: string, size: number): Promise<Fixture> {
  const [ours, theirs] = ['daybook', 'emmett'].map((whose) => join(kept, `${system}-${size}.${whose}.db`));
  if (!existsSync(ours)) {
    console.error(`Making ${size.toLocaleString('en')} entries of ${system} ...`);
    const draft = join(scratch, 'draft.db');
    const store = await openStore(draft);
    await new Campaigns(store, systems).directory.publish(ID, (await played(system, size)).storedEntries());
    await store.close();
    rmSync(theirs, { force: true });
    renameSync(draft, ours);
  }
  return {
    system,
    size,
    daybook: () => copyOf(ours),
    async emmett() {
      if (!existsSync(theirs)) {
        const campaigns = await opened(copyOf(ours));
        const draft = join(scratch, 'draft.emmett.db');
        await copyToEmmett(draft, (await campaigns.read(ID)).storedEntries());
        await campaigns.store.close();
        renameSync(draft, theirs);
      }
      return copyOf(theirs);
    },
  };
}

export const opened = async (file: string) => new Campaigns(await openStore(file), systems);
