import { createInterface } from 'node:readline';
import { DaybookError } from '../common/errors.js';
import { listed } from '../common/words.js';
import type { Shell } from './shell.js';

/** Ctrl-C and Ctrl-D end the command, as a refusal does. */
export async function ask({ terminal }: Shell, question: string): Promise<string> {
  const lines = createInterface({ input: terminal.stdin, output: terminal.stderr, prompt: `${question} ` });
  try {
    lines.prompt();
    for await (const line of lines) return line.trim();
  } finally {
    lines.close();
  }
  terminal.stderr.write('\n');
  throw new DaybookError('refused', 'stopped', 'Stopped. Nothing was recorded.');
}

export const confirm = async (shell: Shell, question: string): Promise<boolean> =>
  /^y(es)?$/i.test(await ask(shell, `${question} [y/N]`));

/** One of the choices, by its name or number. An empty answer chooses none. */
export async function choose<Choice extends string>(
  shell: Shell,
  question: string,
  choices: readonly Choice[],
): Promise<Choice | undefined> {
  const numbered = choices.map((choice, index) => `${index + 1} ${choice}`).join(', ');
  for (;;) {
    const answer = (await ask(shell, `${question} [${numbered}; Enter for none]`)).toLowerCase();
    const chosen = choices.find((choice, index) => answer === choice || answer === String(index + 1));
    if (chosen || ['', 'n', 'no', 'none', 'q'].includes(answer)) return chosen;
    shell.remark(`Answer ${listed(choices, 'or')}, or its number.`);
  }
}
