import { playtests } from '../support/playtests.js';
import { seqs } from '../support/seqs.js';
import { STORES } from './cluster.js';
import { Simulation } from './simulation.js';

const FIRST_SEED = Number(process.env.SIMULATION_SEED ?? 1);
const RUNS = Number(process.env.SIMULATION_RUNS ?? 1);
const STEPS = Number(process.env.SIMULATION_STEPS ?? 40);

jest.setTimeout(60_000 + STEPS * 2_000);

describe.each(playtests)('a simulated $id campaign', ({ playtest }) => {
  test.each(seqs(FIRST_SEED, FIRST_SEED + RUNS - 1))('with seed %i ends the same on both stores', async (seed) => {
    const embedded = await new Simulation(STORES.SQLite(), playtest, seed).run(STEPS);
    const replicated = await new Simulation(await STORES.KurrentDB(), playtest, seed).run(STEPS);

    expect(replicated.hash).toBe(embedded.hash);
    expect(embedded.head).toBeGreaterThan(STEPS / 4);
  });
});
