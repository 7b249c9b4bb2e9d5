import { readFileSync } from 'node:fs';
import { Cli } from './support.js';

const readme = readFileSync('README.md', 'utf8');

test("the README's transcript is real, and its commands run", async () => {
  const cli = new Cli();
  await cli.run('demo');
  const [, line, transcript] = /```console\n\$ daybook (.*?)\n(.*?)```/s.exec(readme);
  const { all } = await cli.run(line, { answers: ['3', 'Too cheap for what it does'] });
  for (const part of transcript.split('...\n')) expect(all).toContain(part);

  const commands = [...readme.matchAll(/^daybook (?!serve)(.*?) +#/gm)].map(([, words]) => words);
  expect(commands.length).toBeGreaterThan(3);
  for (const command of commands) {
    const { code } = await cli.run(command.replace(/--output (\S+)/, (_, file) => `--output ${cli.path(file)}`));
    expect([command, code]).toEqual([command, 0]);
  }
});
