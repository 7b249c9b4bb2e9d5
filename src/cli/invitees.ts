import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { malformed, tooLarge } from '../common/errors.js';
import { inviteesIn, type Invitee } from '../common/invitees.js';
import { LIMITS } from '../common/limits.js';
import { textOf } from '../import/files/text.js';
import { aboutFile } from './errors.js';
import type { Shell } from './shell.js';

/** `-` is standard input. */
export async function readInvitees(shell: Shell, file: string): Promise<Invitee[]> {
  const bytes = await aboutFile(file, () =>
    buffer(file === '-' ? shell.terminal.stdin : createReadStream(file, { end: LIMITS.requestBytes })),
  );
  if (bytes.length > LIMITS.requestBytes) throw tooLarge(`${file} is too long for a list of names.`);
  return inviteesIn(
    textOf(bytes, (line) => malformed(`${file}: line ${line} is not UTF-8 text. Save the file as UTF-8.`)),
  );
}
