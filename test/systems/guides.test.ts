import { demoLedger } from '../../src/campaigns/demo.js';
import { describe as described } from '../../src/campaigns/views.js';
import { valueAt } from '../../src/common/paths.js';
import { systems } from '../../src/systems/index.js';

test.each(systems)('the guide of $id names only commands, fields and figures that it has', async (system) => {
  const ledger = await demoLedger(system);
  const { budget = [], making = [], atTable = [], rolls, forms = {} } = system.layout(ledger.rules()).guide;
  const fieldsOf = new Map(described(system).commands.map(({ type, schema }) => [type, schema.properties]));
  const sheet = ledger.sheet(ledger.characters()[0]);

  const types = [...making, ...atTable, ...Object.keys(forms), ...(rolls ? [rolls.command] : [])];
  expect(types.filter((type) => !fieldsOf.has(type))).toEqual([]);
  expect(budget.filter(({ path }) => typeof valueAt(sheet, path) !== 'number')).toEqual([]);
  for (const [type, { usual = [], either = [], forGm = [], by }] of Object.entries(forms)) {
    const fields = fieldsOf.get(type);
    const cases = by?.cases ?? {};
    expect(
      [...usual, ...either, ...forGm, ...Object.values(cases).flat()].filter((field) => !(field in fields)),
    ).toEqual([]);
    expect(Object.keys(cases).filter((value) => !fields[by.field].enum.includes(value))).toEqual([]);
  }
});
