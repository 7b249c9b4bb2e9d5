import { ada, bo, table } from '../http/table.js';

export const VALE = '/campaigns/vale';

export const raise = (trait = 'wits', who = ada) => who('raise', { trait });

const TRAITS = {
  wits: { name: 'Wits', cost: { perRank: 10 } },
  lore: { name: 'Lore', cost: { perRank: 30 } },
};

/** Ada (100 xp, 50 gold) is Pat's and Bo (20 gold) is Sam's. The party has a purse, with 10 gold. */
export async function vale(settings = {}) {
  const server = await table();
  const { owner } = server;
  await owner.record('vale', [
    { type: 'change-rules', mode: 'from-now', patch: { traits: TRAITS } },
    { type: 'create-fund', fund: 'purse', name: 'The purse' },
    ada('adjust-gold', { amount: 50 }),
    bo('adjust-gold', { amount: 20 }),
    { type: 'adjust-gold', character: 'purse', amount: 10 },
    { type: 'configure', name: 'The Vale', ...settings },
  ]);
  const pat = await owner.invite('vale', 'player', ['ada'], 'Pat');
  const sam = await owner.invite('vale', 'player', ['bo'], 'Sam');
  return { ...server, pat, sam };
}

export const send = (client, request, headers?) => client.post(`${VALE}/commands`, request, headers);
export const read = async (client, path) => (await client.get(VALE + path)).body;
export const poolOf = async (client, pool, character = 'ada') =>
  (await read(client, `/characters/${character}`)).pools[pool].balance;
export const openFor = async (client) => (await read(client, '/proposals')).proposals;
export const propose = async (client, commands, note?) =>
  (await send(client, { type: 'propose', commands, note })).body.proposal;
