import { signInLink } from '../../app/addresses.js';
import type { Daybook } from '../../app/daybook.js';
import { makeDemo } from '../../campaigns/demo.js';
import { DaybookError } from '../../common/errors.js';
import type { Origins } from '../access/origins.js';

/** On a first start, makes the demo and the owner key. The key comes last, so a start that is cut short is tried again. */
export async function firstStart({ keys, campaigns, losses }: Daybook): Promise<string | undefined> {
  if (await keys.hasOwner()) return undefined;
  // A store with backups beside it is not new, and a fresh demo could take the id of one that is to be recovered.
  if ((await campaigns.directory.list()).length + (await losses.all()).length === 0) {
    await makeDemo(campaigns).catch((error: unknown) => {
      // Another node made it.
      if (!(error instanceof DaybookError && error.kind === 'conflict')) throw error;
    });
  }
  return keys.firstOwnerKey();
}

export function greeting(
  { settings }: Daybook,
  { local, lan }: Origins,
  newKey: string | undefined,
  warnings: readonly string[],
): string {
  const origin = settings.publicUrl ?? local;
  const lines = [`Daybook is at ${origin}`];
  if (lan && !settings.publicUrl) lines.push(`On the local network it is at ${lan}`);
  if (newKey)
    lines.push(
      'Sign in as the owner with this link. It is shown only once:',
      '',
      `  ${signInLink(origin, newKey)}`,
      '',
    );
  else if (settings.ownerKey) lines.push(`To sign in, open ${signInLink(origin, '')} with DAYBOOK_OWNER_KEY after it.`);
  else lines.push('For a new sign-in link, run: daybook owner-key');
  return `${[...lines, ...warnings.map((warning) => `\nWARNING: ${warning}`)].join('\n')}\n`;
}
