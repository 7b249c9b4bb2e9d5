// Compiles the benchmark, which is TypeScript and draws on src and test, and runs it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });

if (!existsSync('bench/peer/node_modules'))
  run(process.execPath, process.env.npm_execpath, 'ci', '--prefix', 'bench/peer');
await build({
  entryPoints: ['bench/main.ts', 'bench/cold.ts'],
  outdir: 'bench/out',
  tsconfig: 'tsconfig.json',
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  external: ['./bench/peer/*'],
  logLevel: 'warning',
});
run(process.execPath, 'bench/out/main.js', ...process.argv.slice(2));
