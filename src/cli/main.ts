#!/usr/bin/env node
import { run } from './run.js';

// A stalled store's client could keep the process alive for ever. `run` has waited for all output to be taken.
void run(process.argv.slice(2), process).then((code) => process.exit(code));
