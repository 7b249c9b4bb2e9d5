import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { reportError, withOffer } from './errors.js';
import { Shell, type Terminal } from './shell.js';
import { FAMILIES } from './subcommands/index.js';

const FOOTER = `
New here? Try "daybook demo", then "daybook party demo".
"daybook COMMAND --help" tells more. DAYBOOK_STORE names the store.`;

function installedVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function programFor(name: string, shell: Shell, onHelp: (help: string) => void): Promise<Command> {
  const program = new Command('daybook')
    .description('The ledger of a long-running tabletop campaign')
    .version(installedVersion(), '--version')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: onHelp,
      writeErr: (help) => shell.terminal.stderr.write(help),
      // Errors are thrown too, and `reportFailure` tells them.
      outputError() {},
    })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', FOOTER);
  const named = FAMILIES.filter(({ names }) => names.includes(name));
  for (const family of named.length > 0 ? named : FAMILIES) (await family.load()).register(program, shell);
  return program;
}

/** Runs one command line, and gives its exit code once all output has been taken. */
export async function run(words: readonly string[], terminal: Terminal): Promise<number> {
  const shell = new Shell(terminal, /(^| )--(json|format[ =]json)( |$)/.test(words.join(' ')));
  try {
    const help: string[] = [];
    const program = await programFor(words[0] ?? '', shell, (text) => help.push(text));
    await program.parseAsync(words.length > 0 ? words : ['--help'], { from: 'user' }).finally(async () => {
      for (const text of help) await shell.write(text);
    });
    return 0;
  } catch (error) {
    return reportError(await withOffer(error, shell), shell);
  } finally {
    await shell.close();
  }
}
