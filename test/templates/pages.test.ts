import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { templates } from '../../src/templates/templates.js';
import { Cli } from '../cli/support.js';

/** A shell unrolls the page's loops, and prints each `daybook` command with its words in quotes. */
function commandsOn(page) {
  const blocks = Array.from(readFileSync(page, 'utf8').matchAll(/^```sh\n(.*?)^```/gms), ([, block]) => block);
  const script = [`daybook() { printf '"%s" ' "$@"; echo; }`, ...blocks].join('\n');
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim().split('\n');
}

test.each(templates)('the commands on the page of $id run, and leave no finding', async ({ id }) => {
  const cli = new Cli();
  await cli.ok(...commandsOn(`docs/templates/${id}.md`));
  const [campaign] = (await cli.json('list')).campaigns;
  expect((await cli.json(`findings ${campaign.id}`)).groups).toEqual([]);
});
