// `npm run bench [-- PART...]` prints Markdown tables. See docs/performance.md.
import { availableParallelism, cpus } from 'node:os';
import { crowd } from './crowd.js';
import { formulas } from './formulas.js';
import { survey } from './survey.js';
import { table } from './table.js';
import { asItGrows, atTheLimit, besideEmmett } from './targets.js';

const parts = { emmett: besideEmmett, growth: asItGrows, million: atTheLimit, formulas, survey, crowd, table };

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = asked.find((part) => !Object.hasOwn(parts, part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const part of asked) await parts[part]();
process.exit();
