// Keeps each system's demo as this version stores it, for every later version to open. It never replaces a fixture.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'daybook-'));

function onStore(file) {
  const options = { env: { ...process.env, DAYBOOK_STORE: file }, maxBuffer: 2 ** 28 };
  const run = (...words) => execFileSync(process.execPath, ['dist/cli/main.js', ...words], options);
  return { run, json: (...words) => JSON.parse(run(...words, '--json')) };
}

for (const { id: system } of onStore(':memory:').json('systems').systems) {
  const folder = join('test/fixtures', version, system);
  if (existsSync(folder)) continue;
  const file = join(scratch, `${system}.db`);
  const { run, json } = onStore(file);
  run('demo', '--system', system, '--as', 'demo');
  const { key } = json('invite', 'demo', 'Guest', '--role', 'viewer');
  const lines = run('export', 'demo');
  const entries = String(lines)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { seq, hash } = entries.at(-1);
  const created = entries.filter(({ type }) => type.startsWith('create-character.'));
  const sheetsAt = (point) =>
    created
      .filter((entry) => entry.seq <= point)
      .map(({ character }) => ({ seq: point, sheet: json('sheet', 'demo', character, '--seq', String(point)) }));
  const expected = { seq, hash, viewerKey: key, sheets: [seq >> 1, seq].flatMap(sheetsAt) };

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'export.jsonl.gz'), gzipSync(lines));
  writeFileSync(join(folder, 'store.db.gz'), gzipSync(readFileSync(file)));
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 1)}\n`);
  console.log(`Froze ${folder}`);
}
rmSync(scratch, { recursive: true });
