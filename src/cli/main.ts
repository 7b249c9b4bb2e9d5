#!/usr/bin/env node
import { createWriteStream, fstatSync } from 'node:fs';
import { run } from './run.js';
import type { Terminal } from './shell.js';

const STDOUT = 1;

const terminal: Terminal = {
  get stdin() {
    return process.stdin;
  },
  // Node's own stream to a file takes a write for done when a full disk took only a part of it.
  stdout: fstatSync(STDOUT).isFile() ? createWriteStream('', { fd: STDOUT }) : process.stdout,
  stderr: process.stderr,
  env: process.env,
};

// A stalled store's client could keep the process alive for ever. `run` has waited for all output to be taken.
void run(process.argv.slice(2), terminal).then((code) => process.exit(code));
