import { Readable } from 'node:stream';
import type { Random } from 'random-js';
import { exported } from '../../src/campaigns/export.js';
import { readExport } from '../../src/campaigns/restore.js';
import { verify } from '../../src/campaigns/verify.js';
import { DaybookError } from '../../src/common/errors.js';
import type { Actor } from '../../src/ledger/commands/request/permissions.js';
import type { Entry } from '../../src/ledger/entry/entry.js';
import type { Ledger } from '../../src/ledger/ledger.js';
import { systems } from '../../src/systems/index.js';
import { GM, seeded } from '../support/game.js';
import { Improviser, PARTY } from '../support/histories.js';
import type { Playtest } from '../support/playtest.js';
import { Node, type Meddling } from './cluster.js';
import { MISHAPS } from './mishaps.js';

const ID = 'vale';

const ACTORS: Actor[] = [
  GM,
  { id: 'second-gm', name: 'Second GM', role: 'gm' },
  { id: 'ann', name: 'Ann', role: 'player', characters: ['ada', 'bo'] },
  { id: 'ben', name: 'Ben', role: 'player', characters: ['bo', 'cy'] },
];

export interface Order {
  readonly request: unknown;
  readonly actor: Actor;
  readonly idempotencyKey: string;
}

const plain = (value) => JSON.parse(JSON.stringify(value));

const isRefusal = (error) => error instanceof DaybookError && error.kind !== 'unavailable' && error.kind !== 'conflict';

const stateOf = (ledger: Ledger, day: number) =>
  plain({
    hash: ledger.hash,
    today: ledger.campaign.today,
    rules: ledger.rules(),
    findings: ledger.findings(),
    sheets: Object.fromEntries(ledger.characters().map((id) => [id, [ledger.sheet(id), ledger.sheet(id, day)]])),
  });

/** A campaign played through two nodes while things go wrong. The seed decides everything. */
export class Simulation {
  readonly random: Random;
  readonly nodes: Node[];
  readonly acknowledged = new Map<Order, readonly Entry[]>();
  /** The campaign replayed from nothing after the last step. No node has touched it. */
  private truth: Ledger;
  private readonly auditor: Node;
  private readonly improviser: Improviser;
  private readonly ordersBy = new Map<Actor, number>();

  constructor(
    readonly store: { connect; troubles: (() => unknown)[] },
    private readonly playtest: Playtest,
    private readonly seed: number,
  ) {
    const dice = seeded(seed + 2 ** 30);
    const world = { now: () => '2026-01-01T12:00:00.000Z', newId: () => dice.uuid4(), roll: (n) => dice.die(n) };
    this.random = seeded(seed);
    this.improviser = new Improviser(playtest, this.random);
    [this.auditor, ...this.nodes] = [1, 2, 3].map(() => new Node(store.connect, world));
  }

  /** Gives the campaign as it ends. */
  async run(steps: number): Promise<Ledger> {
    await this.found();
    const deck = Object.entries(MISHAPS).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
    for (let step = 1; step <= steps; step++) {
      const name = this.random.pick(deck);
      try {
        await MISHAPS[name][1](this);
        // Looking at a node brings it up to date, so one is often left to fall behind.
        await this.audit(step === steps ? this.nodes : [this.anyNode()]);
      } catch (error) {
        error.message = `SIMULATION_SEED=${this.seed}, step ${step} (${name}): ${error.message}`;
        throw error;
      }
    }
    return this.truth;
  }

  anyNode = () => this.random.pick(this.nodes);

  shuffledNodes = () => this.random.shuffle([...this.nodes]);

  /** Each actor counts their keys from 1, so the same key comes from several. */
  newOrder(actor = this.random.pick([GM, ...ACTORS]), given?: unknown): Order {
    const { improviser, truth, random } = this;
    const ownPlay = actor.role === 'player' && random.bool(0.8);
    const request =
      given ?? (ownPlay ? improviser.play(truth, random.pick([...actor.characters])) : improviser.any(truth));
    this.ordersBy.set(actor, (this.ordersBy.get(actor) ?? 0) + 1);
    return { request: plain(request), actor, idempotencyKey: String(this.ordersBy.get(actor)) };
  }

  async send(node: Node, order: Order, meddling?: Meddling): Promise<'recorded' | 'refused' | 'unknown'> {
    node.meddling = meddling;
    try {
      const entries = plain((await node.campaigns.execute(ID, order.request, order)).entries);
      expect(entries).toEqual(this.acknowledged.get(order) ?? entries);
      this.acknowledged.set(order, entries);
      return 'recorded';
    } catch (error) {
      if (error.code === 'outcome-unknown') return 'unknown';
      if (isRefusal(error) && !this.acknowledged.has(order)) return 'refused';
      throw error;
    } finally {
      node.meddling = undefined;
    }
  }

  async preview(node: Node, { request, actor }: Order) {
    await node.campaigns.preview(ID, request, actor).catch((error) => isRefusal(error) || Promise.reject(error));
  }

  private async found() {
    for (const node of [this.auditor, ...this.nodes]) await node.restart();
    const { system, rules } = this.playtest;
    await this.anyNode().campaigns.create({ id: ID, system, rules }, GM);
    await this.audit(this.nodes);
    for (const id of PARTY) {
      await this.send(
        this.anyNode(),
        this.newOrder(GM, this.playtest.newCharacter(id, this.random, this.truth.rules())),
      );
    }
    await this.audit(this.nodes);
  }

  /** The replay is a restore's, so it also shows that a backup made now could be restored. */
  private async audit(nodes: Node[]) {
    const { campaigns } = this.auditor;
    this.truth = (await readExport(systems, Readable.from(exported(campaigns, ID), { objectMode: false }))).ledger;
    const { head: seq, hash } = this.truth;
    expect(await verify(campaigns, ID)).toEqual({ sound: true, seq, hash });

    const acknowledged = [...this.acknowledged.values()].flat().sort((a, b) => a.seq - b.seq);
    const named = (entry: Entry) => `${entry.seq} ${entry.type} ${entry.hash}`;
    expect(this.truth.entries(1).map(named)).toEqual(acknowledged.map(named));

    const day = this.random.integer(0, this.truth.campaign.today);
    for (const node of nodes) expect(stateOf(await node.campaigns.read(ID), day)).toEqual(stateOf(this.truth, day));
  }
}
