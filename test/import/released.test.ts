import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Cli } from '../cli/support.js';

/** Version 0.1.0 wrote the store, by importing these files, and of the workbook the tab 2024. */
const FOLDER = 'test/import/released';

test('what version 0.1.0 imported is known, though more of each file is read now', async () => {
  const gm = new Cli();
  gm.file('daybook.db', gunzipSync(readFileSync(`${FOLDER}/store.db.gz`)));
  const imported = (name, as = name) => gm.json(`import fen ${gm.file(as, readFileSync(`${FOLDER}/${name}`))}`);

  for (const [name, known, as] of [
    ['log.csv', 5],
    ['log.csv', 5, 'copy.csv'],
    ['sessions.csv', 3],
    ['moth.csv', 2],
  ])
    expect([name, (await imported(name, as)).counts]).toMatchObject([name, { known, entries: 0 }]);
  expect(await imported('years.xlsx')).toMatchObject({
    counts: { known: 1, added: 2, edited: 0 },
    balances: [{ pools: { xp: 45 } }],
  });
  expect((await imported('years.xlsx')).counts.entries).toBe(0);
});
