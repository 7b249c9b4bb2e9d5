import { unavailable } from '../../src/store/records.js';
import type { Order, Simulation } from './simulation.js';

const cutOff = () => Promise.reject(unavailable('outcome-unknown', 'The connection was cut.'));

/** Sends an order until it has an answer, as a client would after a 503. */
async function insist(table: Simulation, order: Order, meddling, meanwhile = async () => {}) {
  const [node, other] = table.shuffledNodes();
  if ((await table.send(node, order, meddling)) !== 'unknown') return;
  await meanwhile();
  await table.send(table.random.pick([node, other]), order);
}

/** Each is one step of a simulation, with how often it happens. */
export const MISHAPS: Record<string, [weight: number, step: (table: Simulation) => Promise<unknown>]> = {
  'nothing goes wrong': [8, (table) => table.send(table.anyNode(), table.newOrder())],

  'a rival gets in first': [
    3,
    (table) => {
      const [[node, other], order, rival] = [table.shuffledNodes(), table.newOrder(), table.newOrder()];
      return table.send(node, order, (send) => table.send(other, rival).then(send));
    },
  ],

  'both nodes get the same order': [
    1,
    (table) => {
      const [[node, other], order] = [table.shuffledNodes(), table.newOrder()];
      return table.send(node, order, (send) => table.send(other, order).then(send));
    },
  ],

  'the request is lost': [1, (table) => insist(table, table.newOrder(), cutOff)],

  'the reply is lost, and play goes on': [
    2,
    (table) => {
      const [order, next] = [table.newOrder(), table.newOrder()];
      const playOn = async () => void (await table.send(table.anyNode(), next));
      return insist(table, order, (send) => send().then(cutOff), playOn);
    },
  ],

  'the reply is lost, and both nodes restart': [
    1,
    (table) => {
      const restart = async () => void (await Promise.all(table.nodes.map((node) => node.restart())));
      return insist(table, table.newOrder(), (send) => send().then(cutOff), restart);
    },
  ],

  'a write that was given up lands during its repeat': [
    1,
    async (table) => {
      const order = table.newOrder();
      let late;
      if ((await table.send(table.anyNode(), order, (send) => ((late = send), cutOff()))) !== 'unknown') return;
      await table.send(table.anyNode(), order, (send) => late().then(send));
    },
  ],

  'an old order is sent again': [
    1,
    async (table) => {
      const order = table.random.pick([...table.acknowledged.keys()]);
      expect(await table.send(table.anyNode(), order)).toBe('recorded');
    },
  ],

  'a node restarts': [1, (table) => table.anyNode().restart()],

  'the store has trouble': [
    1,
    (table) => {
      const [turn, { troubles }] = [table.random.integer(0, 99), table.store];
      return table.send(table.anyNode(), table.newOrder(), async (send) => {
        await troubles[turn % troubles.length]();
        await send();
      });
    },
  ],

  'a preview is thrown away': [2, (table) => table.preview(table.anyNode(), table.newOrder())],
};
