import { Campaigns } from '../../src/campaigns/campaigns.js';
import type { World } from '../../src/campaigns/world.js';
import type { EventStore } from '../../src/store/event-store.js';
import { openStore } from '../../src/store/open-store.js';
import { systems } from '../../src/systems/index.js';
import { startDouble, tirelessStore } from '../store/support.js';
import { afterTest, scratchFile } from '../support/scratch.js';

/** What happens to an append on its way. `send` hands it to the real store. */
export type Meddling = (send: () => Promise<void>) => Promise<void>;

/** One Daybook with its own connection. Its appends can be meddled with, so that the seed decides every race. */
export class Node {
  campaigns: Campaigns;
  /** For the next append only. */
  meddling?: Meddling;
  private store?: EventStore;

  constructor(
    private readonly connect: () => Promise<EventStore>,
    private readonly world: World,
  ) {
    afterTest(() => this.store?.close());
  }

  /** Forgets all that was in memory. */
  async restart() {
    await this.store?.close();
    const store = (this.store = await this.connect());
    const append = store.append.bind(store);
    store.append = (...given) => {
      const { meddling = (send) => send() } = this;
      this.meddling = undefined;
      return meddling(() => append(...given));
    };
    this.campaigns = new Campaigns(store, systems, this.world);
    return this;
  }
}

/** Each gives a way to connect, and the troubles that the store must get over by itself. */
export const STORES = {
  SQLite() {
    const file = scratchFile();
    return { connect: () => openStore(file), troubles: [() => {}] };
  },

  async KurrentDB() {
    const double = await startDouble({ nodes: 3 });
    return {
      connect: async () => tirelessStore(double.address),
      troubles: [() => double.loseReply(), () => double.changeLeader(), () => double.restart()],
    };
  },
};
