// Joins the compiled modules into a few chunks. Loading some 700 small files would take longer than most commands do.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** Needed by every command, and far quicker to load without the parts that Daybook leaves unused. */
const INLINED = ['class-validator', 'rxjs'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist/cli', { recursive: true, force: true });
await build({
  entryPoints: ['build/cli/main.js'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['es2015', 'module', 'main'],
  // Under Node, rxjs offers only its CommonJS build, from which nothing can be left out.
  alias: { rxjs: './node_modules/rxjs/dist/esm/index.js' },
  external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  logLevel: 'warning',
});
