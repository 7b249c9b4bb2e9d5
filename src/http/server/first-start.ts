import { signInLink } from '../../app/addresses.js';
import type { Daybook } from '../../app/daybook.js';
import { makeDemo } from '../../campaigns/demo.js';
import { DaybookError } from '../../common/errors.js';
import type { Origins } from '../access/origins.js';

/** On a first start, makes the demo and the owner key. The key comes last, so a start that is cut short is tried again. */
export async function firstStart({ keys, campaigns }: Daybook): Promise<string | undefined> {
  if (await keys.hasOwner()) return undefined;
  if ((await campaigns.directory.list()).length === 0) {
    await makeDemo(campaigns).catch((error: unknown) => {
      // Another node made it.
      if (!(error instanceof DaybookError && error.kind === 'conflict')) throw error;
    });
  }
  return keys.firstOwnerKey();
}

export function greeting({ settings }: Daybook, { local, lan }: Origins, newKey: string | undefined): string {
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
  return `${lines.join('\n')}\n`;
}
