import { bxp } from '../../src/systems/bxp/index.js';
import { custom } from '../../src/systems/custom/index.js';
import { percentile } from '../../src/systems/percentile/index.js';
import { points } from '../../src/systems/points/index.js';
import { Game } from '../support/game.js';

const RANK = { name: 'Rank', cost: { flat: 1 } };
const oration = (fields) => ({ skills: { oration: fields } });
const riding = (requires) => ({ skills: { riding: { requires } } });
const track = (requires) => ({ feats: { track: { requires } } });
const duel = (requires) => ({ traits: { sword: RANK, duel: { ...RANK, name: 'Duel', requires } } });
const notes = (list) => oration({ restrictions: { notes: list } });

test.each([
  ['a bxp skill', bxp, oration({ requires: ['friendliness'] }), oration({ requires: [{ skill: 'friendliness' }] })],
  ['a restriction', bxp, notes(['No helmet']), notes([{ text: 'No helmet' }])],
  ['a trait', custom, duel(['sword']), duel([{ trait: 'sword' }])],
  ['a feat', points, track(['alertness', { skill: 'spot' }]), track([{ feat: 'alertness' }, { skill: 'spot' }])],
  ['a percentile skill', percentile, riding(['hunting']), riding([{ skill: 'hunting' }])],
  [
    'skills and abilities',
    percentile,
    riding({ skills: ['hunting'], abilities: { dex: 12 } }),
    riding([{ skill: 'hunting' }, { ability: 'dex', min: 12 }]),
  ],
])('the short form for %s is stored in full, at the founding and in a change', (_, system, short, full) => {
  expect(new Game(system, short).ledger.created.rules).toEqual(new Game(system, full).ledger.created.rules);
  const [entry] = new Game(system).record({ type: 'change-rules', mode: 'from-now', patch: short });
  expect(entry.data.patch).toEqual(full);
});

test.each([[['flying']], [{ skils: ['hunting'] }], [{ abilities: { wit: 12 } }]])(
  'a short form that is wrong is refused: %j',
  (requires) => {
    const refusal = new Game(percentile).refusal({ type: 'change-rules', mode: 'from-now', patch: riding(requires) });
    expect([refusal.code, refusal.details.path]).toEqual(['invalid-rules', expect.stringContaining('riding.requires')]);
  },
);
