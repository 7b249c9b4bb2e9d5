#!/usr/bin/env node
import { Command } from 'commander';
import { settingsFrom } from '../app/settings.js';

const program = new Command('daybook');
program
  .command('serve')
  .option('--port <number>', 'the port to listen on', Number, 4280)
  .option('--host <address>', 'the address to listen on')
  .option('--lan', "open the server to the table's phones")
  .action(async (options: { port: number; host?: string; lan?: boolean }) => {
    const { serve } = await import('../http/serve.js');
    await serve(settingsFrom(process.env), options);
  });
void program.parseAsync();
