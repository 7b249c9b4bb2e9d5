import { sealed, GENESIS } from '../../src/ledger/entry/chain.js';
import { ledgerFrom } from '../../src/ledger/commands/create-campaign.js';
import { systems } from '../../src/systems/index.js';
import { Game } from '../support/game.js';
import { ada, grant, price, raise, seqOf, table, xp } from './table.js';

const trait = (name) => ({ name, cost: { flat: 1 } });
const change = (traits, more?) => ({ type: 'change-rules', mode: 'from-now', patch: { traits }, ...more });

test.each([
  [{ blade: trait('SWORD') }, 'traits.blade.name', 'Sword'],
  [{ blade: trait('Sword') }, 'traits.blade.name', 'Sword'],
  [{ one: trait('Épée'), two: trait('éPÉE') }, 'traits.two.name', 'Épée'],
])('%j is refused, in a change and in a new campaign', (traits, path, other) => {
  const message = `${path} must differ by more than letter case from "${other}"`;
  expect(table().refusal(change(traits)).message).toContain(message);
  expect(() => table({ traits: { sword: trait('Sword'), ...traits } })).toThrow(message);
});

test("a name is held against one character's own items, and against those of its catalogue alone", () => {
  const game = table();
  game.record(change({ axe: trait('Axe') }, { character: 'ada' }));
  expect(game.refusal(change({ hatchet: trait('axe') })).code).toBe('invalid-rules');
  expect(game.refusal(change({ sword: { name: 'AXE' } })).code).toBe('invalid-rules');
  game.record([change({ sword: { name: 'SWORD' } }), change({ wealth: trait('Gold') })]);
});

test.each(systems.map((system) => [system.id, system]))("%s's own rules have no such pair", (_, system) => {
  const rules = new Game(system).ledger.rules();
  for (const catalogue of Object.keys(system.rules.catalogues)) {
    const names = Object.values(rules[catalogue] ?? {}).flatMap(({ name }) => name?.toLowerCase() ?? []);
    expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
  }
});

test('a stored campaign that has a pair opens, takes commands, and can part the two', () => {
  const game = table();
  const { hash: _, ...first } = structuredClone(game.ledger.entry(1));
  first.data.rules.traits.blade = trait('sword');
  game.ledger = ledgerFrom([game.system], sealed(GENESIS, first));

  game.record([ada('create-character', { name: 'Ada' }), grant(ada, 50), raise(ada), raise(ada, { trait: 'blade' })]);
  game.record([price(20, 'keep-levels'), change({ axe: trait('Axe') })]);
  expect(xp(game)).toBe(29);
  expect(game.refusal(change({ third: trait('SWORD') })).code).toBe('invalid-rules');
  game.record({ type: 'undo', seq: seqOf(game, change({ blade: { name: 'Blade' } })) });
  expect(game.ledger.rules().traits.blade.name).toBe('sword');
});
